import type * as z from 'zod/mini';

/** A message for each field that was refused, keyed by its dotted path. */
export type FieldErrors = Record<string, string>;

/** Keeps each field's first message: rules are written from the most basic to the most exact. */
export function fieldErrorsOf(issues: readonly z.core.$ZodIssue[], root = 'body'): FieldErrors {
  const errors = new Map<string, string>();
  for (const issue of issues) {
    const found: [PropertyKey[], string][] =
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => [[...issue.path, key], 'There is no such field'])
        : [[issue.path, issue.message]];
    for (const [path, message] of found) {
      const field = path.map(String).join('.') || root;
      if (!errors.has(field)) errors.set(field, message);
    }
  }
  return Object.fromEntries(errors);
}

/** For a person to read, so without the fields' keys. A program finds those in `fields`. */
export function fieldMessages(errors: FieldErrors): string[] {
  return [...new Set(Object.values(errors))];
}
