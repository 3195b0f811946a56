import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { codesOf, type Options } from '@core/rules/choice';
import { FieldFrame } from './field-frame';
import { wire } from './line-field';
import { useField, type FieldProps } from './use-field';

interface SelectFieldProps<Values extends FieldValues> extends FieldProps<Values> {
  options: Options;
  /** The words for having chosen nothing. Without them, something is always chosen. */
  blank?: string;
}

export function SelectField<Values extends FieldValues>({
  options,
  blank,
  ...props
}: SelectFieldProps<Values>): ReactNode {
  const field = useField(props);
  return (
    <FieldFrame field={field}>
      <select
        {...wire(field)}
        onChange={({ target }) => field.onChange(target.value || null)}
        className="control w-full"
      >
        {blank && <option value="">{blank}</option>}
        {codesOf(options).map((code) => (
          <option key={code} value={code}>
            {options[code]}
          </option>
        ))}
      </select>
    </FieldFrame>
  );
}
