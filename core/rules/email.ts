import * as z from 'zod/mini';
import { blankable, requiredText } from './text';

// Stricter than "text@text.xx" only in refusing what a mail header would read as a second address.
const PART = String.raw`[^\s@<>(),;:"\\\[\]]+`;
const EMAIL = new RegExp(`^${PART}@${PART}\\.[A-Za-z]{2,}$`);
const INVALID = 'Please enter a valid email address.';
const MAX_LENGTH = 255;

function emailChecks(invalid: string): z.core.$ZodCheck<string>[] {
  return [
    z.toLowerCase(),
    z.maxLength(MAX_LENGTH, 'Email must be 255 characters or less'),
    z.refine<string>(
      (text) => text === '' || (text.length <= MAX_LENGTH && EMAIL.test(text)),
      invalid,
    ),
  ];
}

/** Trims and lower-cases, so that every later comparison is a plain one. */
export function email({
  required = 'This field is required.',
  invalid = INVALID,
} = {}): z.ZodMiniString<string> {
  return requiredText(required).check(...emailChecks(invalid));
}

export function optionalEmail(): ReturnType<typeof blankable> {
  return blankable(...emailChecks(INVALID));
}
