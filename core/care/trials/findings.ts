import * as z from 'zod/mini';
import { day, maybeText } from '@core/contract/shapes';
import { COMPARATORS } from '@core/record/labs/value';
import { oneOf } from '@core/rules/choice';
import { VERDICTS } from './trial';

const maybeNumber = z.nullable(z.number());

/** With a comparator it is a limit, such as `<0.5`. */
const level = z.object({ value: z.number(), comparator: z.nullable(z.enum(COMPARATORS)) });

export type Level = z.output<typeof level>;

/** What the data say about a trial. Every value is in the measure's unit. */
export const findings = z.object({
  verdict: oneOf(VERDICTS),
  /** From before to after. `low` and `high` are its 95% interval, or null where there is none. */
  change: z.nullable(z.object({ estimate: z.number(), low: maybeNumber, high: maybeNumber })),
  /** `latest` is the level at the end, which a target value is held against. */
  levels: z.object({
    before: z.nullable(level),
    after: z.nullable(level),
    latest: z.nullable(level),
  }),
  /** Days with a reading in each period. Null where the measure is withheld. */
  counts: z.nullable(z.object({ baseline: z.number(), onset: z.number(), treatment: z.number() })),
  /** One a day, oldest first. */
  readings: z.array(
    z.extend(level, { date: day, period: z.enum(['baseline', 'onset', 'treatment']) }),
  ),
  /** The days of the patient's own log. */
  doses: z.array(z.object({ date: day, taken: z.number(), skipped: z.number() })),
  /** The entry of the medication list that is on trial. */
  medication: z.nullable(z.object({ id: z.string(), name: z.string() })),
  /** For `not-taken`, what says so. */
  notTaken: maybeText,
  /** For `cannot-tell`, what is missing. */
  missing: z.array(z.string()),
  /** Where the baseline is empty, the day of the last reading before it. */
  earlierReadingOn: z.nullable(day),
  /** The verdict needs data that the patient withholds. */
  withheld: z.boolean(),
});

export interface Caveat {
  /** Where it was read from, so that it can be withheld with that. */
  from: 'measure' | 'medications';
  text: string;
}

/** A closed trial stores these. */
export type Findings = z.output<typeof findings> & {
  caveats: Caveat[];
  /** Too few readings came after the start, or none near the review. */
  lacksFollowUp: boolean;
};
