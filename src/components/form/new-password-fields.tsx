import type { ReactNode } from 'react';
import type { Control, FieldValues, Path } from 'react-hook-form';
import { PasswordField } from './password-field';

const LABELS = {
  first: { password: 'Password', again: 'Confirm password' },
  replacing: { password: 'New Password', again: 'Confirm New Password' },
};

interface NewPasswordFieldsProps<Values extends FieldValues> {
  control: Control<Values>;
  names: [password: Path<Values>, again: Path<Values>];
  isReplacing?: boolean;
}

export function NewPasswordFields<Values extends FieldValues>({
  control,
  names: [password, again],
  isReplacing,
}: NewPasswordFieldsProps<Values>): ReactNode {
  const labels = LABELS[isReplacing ? 'replacing' : 'first'];
  return (
    <>
      <PasswordField control={control} name={password} label={labels.password} purpose="new" />
      <PasswordField control={control} name={again} label={labels.again} purpose="confirm" />
    </>
  );
}
