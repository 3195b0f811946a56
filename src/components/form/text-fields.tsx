import { useState, type ComponentProps, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { withoutPhonePunctuation } from '@core/rules/person';
import { cn } from '@/components/ui/class-names';
import { FieldFrame } from './field-frame';
import { TextField, wire, type InputOptions, type TextFieldProps } from './line-field';
import { useField, type Field, type FieldProps } from './use-field';

export { EmailField, TextField } from './line-field';

/** A pasted number loses its punctuation instead of being refused. */
export function PhoneField<Values extends FieldValues>({
  digitsOnly,
  ...props
}: TextFieldProps<Values> & { digitsOnly?: boolean }): ReactNode {
  const tidy = (text: string): string =>
    withoutPhonePunctuation(digitsOnly ? text.replace('+', '') : text);
  return <TextField type="tel" tidy={tidy} {...props} />;
}

export function TextAreaField<Values extends FieldValues>(props: FieldProps<Values>): ReactNode {
  const field = useField(props);
  return (
    <FieldFrame field={field}>
      <textarea
        {...wire(field)}
        rows={2}
        className="field-sizing-content control min-h-18! w-full py-2"
      />
    </FieldFrame>
  );
}

const INCOMPLETE = 'incomplete';

/** A half-typed date or time has no value in the browser. It is reported as invalid, so that it is not dropped unseen. */
export function wireSegmented(field: Field): ComponentProps<'input'> {
  const { value, ...wiring } = wire(field);
  const read = (input: HTMLInputElement): void =>
    field.onChange(input.validity.badInput ? INCOMPLETE : input.value);
  // No change is announced between blank and half typed.
  function catchUp(input: HTMLInputElement): void {
    if (input.validity.badInput || value === INCOMPLETE) read(input);
  }
  return {
    ...wiring,
    value: value === INCOMPLETE ? '' : value,
    onChange: ({ target }) => read(target),
    onKeyDown: ({ key, currentTarget }) => key === 'Enter' && catchUp(currentTarget),
    onBlur({ target }) {
      catchUp(target);
      field.onBlur();
    },
  };
}

export function DateField<Values extends FieldValues>(
  props: FieldProps<Values> & Pick<InputOptions, 'autoComplete'>,
): ReactNode {
  const field = useField(props);
  return (
    <FieldFrame field={field}>
      <input
        {...wireSegmented(field)}
        type="date"
        max="9999-12-31"
        autoComplete={props.autoComplete ?? 'off'}
        className="control w-full sm:max-w-56"
      />
    </FieldFrame>
  );
}

export function TimeField<Values extends FieldValues>(props: FieldProps<Values>): ReactNode {
  const field = useField(props);
  return (
    <FieldFrame field={field}>
      <input {...wireSegmented(field)} type="time" autoComplete="off" className="control w-full" />
    </FieldFrame>
  );
}

/** What is not a number stays as typed, so that the rule refuses it and the draft keeps it. */
function toNumber(text: string): number | string | null {
  if (text.trim() === '') return null;
  return /^\s*(\d+([.,]\d{0,2})?|[.,]\d{1,2})\s*$/.test(text)
    ? Number(text.replace(',', '.'))
    : text;
}

export function NumberField<Values extends FieldValues>({
  unit,
  ...props
}: FieldProps<Values> & { unit?: string }): ReactNode {
  const field = useField(props);
  // "7." and "7" are one number, and the point must survive until its decimals are typed.
  const [typed, setTyped] = useState('');
  const { value } = field;
  const stored = typeof value === 'number' || typeof value === 'string' ? String(value) : '';
  return (
    <FieldFrame field={field}>
      <div className="flex items-center gap-2">
        <input
          {...wire(field)}
          inputMode="decimal"
          autoComplete="off"
          value={toNumber(typed) === value ? typed : stored}
          onChange={({ target }) => {
            setTyped(target.value);
            field.onChange(toNumber(target.value));
          }}
          className={cn('control w-24')}
        />
        {unit && <span className="text-muted">{unit}</span>}
      </div>
    </FieldFrame>
  );
}
