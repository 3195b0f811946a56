import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useField, type FieldProps } from './use-field';

export function CheckboxField<Values extends FieldValues>(props: FieldProps<Values>): ReactNode {
  const field = useField(props);
  const hintId = `${field.id}-hint`;
  return (
    <div>
      <label className="flex min-h-6 cursor-pointer items-start gap-2.5 py-0.5">
        <input
          id={field.id}
          type="checkbox"
          aria-describedby={hintId}
          checked={field.value === true}
          onChange={({ target }) => field.onChange(target.checked)}
          className="mt-0.5 size-4 shrink-0 accent-navy"
        />
        {field.label}
      </label>
      <p id={hintId} className="pl-6.5 text-muted empty:hidden">
        {field.hint}
      </p>
    </div>
  );
}
