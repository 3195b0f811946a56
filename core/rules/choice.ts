import * as z from 'zod/mini';

/** Option codes, which are stored and so permanent, with the words shown for them. */
export type Options<Code extends string = string> = Readonly<Record<Code, string>>;

export function codesOf<Code extends string>(options: Options<Code>): Code[] {
  return Object.keys(options).filter((key): key is Code => key in options);
}

/** Rows as the options of a select. */
export function namesOf(rows: { id: string; name: string }[] = []): Options {
  return Object.fromEntries(rows.map(({ id, name }) => [id, name]));
}

export function oneOf<Code extends string>(
  options: Options<Code>,
): z.ZodMiniEnum<{ [Each in Code]: Each }> {
  const codes = codesOf(options);
  return z.enum(codes, `Choose one of: ${codes.join(', ')}`);
}
