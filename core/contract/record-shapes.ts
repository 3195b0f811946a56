import * as z from 'zod/mini';
import { author, id, instant } from './shapes';

/** The answer for a part that the patient keeps from the caller's practice. */
export const withheld = z.object({ patientId: id, withheld: z.literal(true) });

export type Withheld = z.output<typeof withheld>;

export const sectionFacts = z.object({
  patientId: id,
  withheld: z.literal(false),
  /** Null, like the time and the author, until the first save. */
  id: z.nullable(id),
  version: z.number(),
  isOnboarding: z.boolean(),
  updatedAt: z.nullable(instant),
  updatedBy: z.nullable(author),
});

export type SectionFacts = z.output<typeof sectionFacts>;

/** The version that an edit began from. A stale one gets 409, and leaving it out skips the check. */
export const baseVersion = z
  .int('Enter a whole number')
  .check(z.gte(0, 'Enter 0 or more'), z.lte(2 ** 31 - 1, 'Enter a smaller number'));

/** Accepts and ignores what a GET added, so that its answer can be edited and sent back. */
export function readOnly(...fields: string[]): Record<string, z.ZodMiniType> {
  return Object.fromEntries(fields.map((field) => [field, z.optional(z.unknown())]));
}

/** Added to a record that is saved whole. Each change raises it. */
export const versioned = { version: z.number() };

/** Added to the body that saves such a record. */
export const againstVersion = { version: z.optional(baseVersion) };

/** Guardians and carers then see nothing of it, and are told nothing. The patient in person still is. */
export const isKeptFromGuardians = z.boolean('Say whether to keep it from guardians and carers');
