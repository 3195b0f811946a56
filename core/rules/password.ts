import * as z from 'zod/mini';

interface PasswordRule {
  label: string;
  isMet: (password: string) => boolean;
}

/** Both the validation and the live checklist come from this list. */
export const PASSWORD_RULES: readonly PasswordRule[] = [
  { label: '12 to 20 characters', isMet: (text) => text.length >= 12 && text.length <= 20 },
  { label: 'One uppercase letter', isMet: (text) => /[A-Z]/.test(text) },
  { label: 'One lowercase letter', isMet: (text) => /[a-z]/.test(text) },
  { label: 'One number', isMet: (text) => /\d/.test(text) },
  { label: 'One special character', isMet: (text) => /[^A-Za-z0-9]/.test(text) },
];

// Unlike other text, a password is never trimmed.
function present(message: string): z.ZodMiniString<string> {
  return z.string(message).check(z.minLength(1, message));
}

export const loginPassword = present('This field is required').check(
  z.maxLength(255, 'Password must be at most 255 characters'),
);

export const newPassword = present('Password is required').check(
  z.refine(
    (text) => PASSWORD_RULES.every((rule) => rule.isMet(text)),
    'Password must be 12-20 characters long, contain at least one uppercase letter, one lowercase letter, one number, and one special character',
  ),
);

export const confirmPassword = present('Confirm password is required');

export function passwordsMatch<Field extends string>(
  password: Field,
  confirmation: Field,
): z.core.$ZodCheck<Record<Field, unknown>> {
  return z.refine<Record<Field, unknown>>((form) => form[password] === form[confirmation], {
    error: 'The passwords must match.',
    path: [confirmation],
    // Without this, zod waits until every other field has the right type.
    when: () => true,
  });
}
