import type { Problem, RegisteredField } from './field-registry';

/** Each message in the form's tree of errors, under the name of its field. */
function messagesOf(errors: unknown, path: string[] = []): [name: string, message: string][] {
  if (typeof errors !== 'object' || errors === null) return [];
  if ('message' in errors && typeof errors.message === 'string')
    return [[path.join('.'), errors.message]];
  return Object.entries(errors).flatMap(([key, inner]) =>
    key === 'ref' ? [] : messagesOf(inner, key === 'root' ? path : [...path, key]),
  );
}

interface Problems {
  problems: Problem[];
  /** About no field that is on screen. They stop a save like any other, so they must be shown too. */
  unplaced: string[];
}

export function problemsOf(errors: object, fields: RegisteredField[]): Problems {
  const messages = messagesOf(errors);
  const isOf = (field: RegisteredField, name: string): boolean =>
    name === field.name ||
    // A list of choices is one field, whose entries are checked one by one.
    (name.startsWith(`${field.name}.`) && !fields.some((other) => other.name === name));
  const problems = fields.flatMap((field) => {
    const [, message] = messages.find(([name]) => isOf(field, name)) ?? [];
    return message ? [{ ...field, message }] : [];
  });
  const unplaced = messages
    .filter(([name]) => !fields.some((field) => isOf(field, name)))
    .map(([, message]) => message);
  return { problems, unplaced: [...new Set(unplaced)] };
}
