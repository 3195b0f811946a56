import type { ComponentProps, ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { FieldFrame } from './field-frame';
import { useField, type Field, type FieldProps } from './use-field';

// Apart from the other text fields, so that the sign-in page loads only these.

export type InputOptions = Pick<
  ComponentProps<'input'>,
  | 'autoComplete'
  | 'inputMode'
  | 'list'
  | 'maxLength'
  | 'placeholder'
  | 'spellCheck'
  | 'autoCapitalize'
  | 'type'
>;

interface Wiring {
  id: string;
  name: string;
  value: string;
  readOnly: boolean;
  onBlur: () => void;
  onChange: (event: { target: { value: string } }) => void;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

export function wire(field: Field): Wiring {
  return {
    id: field.id,
    name: field.name,
    value: typeof field.value === 'string' ? field.value : '',
    readOnly: field.isLocked,
    onBlur: field.onBlur,
    onChange: (event) => field.onChange(event.target.value),
    'aria-invalid': field.error !== undefined,
    'aria-describedby': field.describedBy,
  };
}

export interface TextFieldProps<Values extends FieldValues>
  extends FieldProps<Values>, InputOptions {
  /** Applied as one types or pastes. */
  tidy?: (text: string) => string;
  /** Accepted, but worth a second look. */
  warning?: string;
}

export function TextField<Values extends FieldValues>(props: TextFieldProps<Values>): ReactNode {
  const { control, name, label, hint, tidy = String, warning, ...input } = props;
  const field = useField({ control, name, label, hint });
  return (
    <FieldFrame field={field}>
      <input
        autoComplete="off"
        {...input}
        {...wire(field)}
        onChange={(event) => field.onChange(tidy(event.target.value))}
        className="control w-full"
      />
      {warning && <output className="text-warning">{warning}</output>}
    </FieldFrame>
  );
}

/** Not `type="email"`, which rewrites international domains and hides spaces from the script. */
export function EmailField<Values extends FieldValues>(props: TextFieldProps<Values>): ReactNode {
  return (
    <TextField
      inputMode="email"
      autoCapitalize="none"
      spellCheck={false}
      maxLength={255}
      {...props}
    />
  );
}
