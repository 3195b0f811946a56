import * as z from 'zod/mini';

/** Option codes, which are stored and so permanent, with the words shown for them. */
export type Options<Code extends string = string> = Readonly<Record<Code, string>>;

export function codesOf<Code extends string>(options: Options<Code>): Code[] {
  return Object.keys(options).filter((key): key is Code => key in options);
}

export function oneOf<Code extends string>(
  options: Options<Code>,
): z.ZodMiniEnum<{ [Each in Code]: Each }> {
  const codes = codesOf(options);
  return z.enum(codes, `Choose one of: ${codes.join(', ')}`);
}
