import * as z from 'zod/mini';
import { LIMITS } from '../limits';

export const LINE_LENGTH = 255;

export function atMost(characters: number): z.core.$ZodCheckMaxLength {
  return z.maxLength(characters, `Use ${characters.toLocaleString('en-US')} characters or fewer`);
}

/** Missing, blank and wrongly typed values all get the one message. */
export function requiredText(message: string): z.ZodMiniString<string> {
  return z.string(message).check(z.trim(), z.minLength(1, message));
}

export function requiredLine(message: string): z.ZodMiniString<string> {
  return requiredText(message).check(atMost(LINE_LENGTH));
}

type Blankable = z.ZodMiniNullable<z.ZodMiniString<string>>;

/** Text that may be left out. Blank becomes null, so that "not answered" has one form. */
export function blankable(...checks: z.core.$ZodCheck<string>[]): Blankable {
  return z
    .nullable(z.string('Enter text').check(z.trim(), ...checks))
    .check(z.overwrite((text) => text || null));
}

export function line(): Blankable {
  return blankable(atMost(LINE_LENGTH));
}

export function freeText(): Blankable {
  return blankable(atMost(LIMITS.freeTextCharacters));
}
