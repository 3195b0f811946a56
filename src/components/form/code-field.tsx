import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { TextField, type TextFieldProps } from './line-field';

/** For a second factor's code. The keyboard has letters, because a recovery code does. */
export function CodeField<Values extends FieldValues>(props: TextFieldProps<Values>): ReactNode {
  return (
    <TextField
      autoComplete="one-time-code"
      autoCapitalize="characters"
      spellCheck={false}
      maxLength={40}
      {...props}
    />
  );
}
