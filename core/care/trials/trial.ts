import * as z from 'zod/mini';
import { againstVersion } from '@core/contract/record-shapes';
import { id } from '@core/contract/shapes';
import { oneOf } from '@core/rules/choice';
import { requiredDate } from '@core/rules/date';
import type { FieldErrors } from '@core/rules/field-errors';
import { atMost, blankable, line, requiredLine } from '@core/rules/text';
import { daysBetween, type CalendarDate } from '@core/time/calendar-date';

export const MEASURE_KINDS = {
  metric: 'Readings',
  lab: 'Lab tests',
  'check-in': 'Check-in ratings',
  form: 'Scores of forms',
} as const;

export type MeasureKind = keyof typeof MEASURE_KINDS;

export const DIRECTIONS = { down: 'Go down', up: 'Go up' } as const;

export type Direction = keyof typeof DIRECTIONS;

export const VERDICTS = {
  'too-early': 'Too early',
  'not-taken': 'Not taken',
  'cannot-tell': 'Cannot tell',
  met: 'Met',
  'not-met': 'Not met',
} as const;

export type Verdict = keyof typeof VERDICTS;

export const DECISIONS = { continue: 'Continue', change: 'Change', stop: 'Stop' } as const;

export const USUAL_BASELINE_DAYS = 56;
export const USUAL_WEEKS = 8;
export const MOST_DAYS = 730;

export interface Measure {
  kind: MeasureKind;
  code: string;
  /** Of the target, the readings and the change. It is fixed when the trial is saved. */
  unit: string;
  /** For a form: only versions that are scored as this one count. */
  scoredAs?: number;
}

/** What a trial asks. */
export interface Design {
  title: string;
  medicationId: string | null;
  measure: Measure & { name: string };
  target: { direction: Direction; value: number | null };
  startedOn: CalendarDate;
  reviewOn: CalendarDate;
  baselineDays: number;
  onsetDays: number;
  /** The end of a short course, if it was known and still to come when the trial was set up. */
  plannedStopOn?: CalendarDate | null;
}

export function daysFrom(least: number): z.ZodMiniNumber<number> {
  const message = `Enter a whole number from ${least} to ${MOST_DAYS}`;
  return z.int(message).check(z.gte(least, message), z.lte(MOST_DAYS, message));
}

const trialTitle = requiredLine('Enter what is being tried');

const targetValue = z
  .number('Enter a number')
  .check(z.gte(-1e9, 'Enter a larger number'), z.lte(1e9, 'Enter a smaller number'));

export const newTrial = z.object({
  title: trialTitle,
  medicationId: z.nullish(id),
  measure: z.object(
    { kind: oneOf(MEASURE_KINDS), code: requiredLine('Choose what to measure') },
    'Say what to measure',
  ),
  target: z.object(
    { direction: oneOf(DIRECTIONS), value: z.nullish(targetValue), unit: z.optional(line()) },
    'Say which way the measure should go',
  ),
  startedOn: requiredDate('Enter the first day of the treatment'),
  reviewOn: requiredDate('Enter the day of the review'),
  baselineDays: z.nullish(daysFrom(1)),
  onsetDays: z.nullish(daysFrom(0)),
  isShared: z.optional(z.boolean('Enter true or false')),
});

export type NewTrial = z.output<typeof newTrial>;

/** The measure stays, since a trial of something else is another trial. */
export const trialChanges = z.extend(
  z.partial(z.omit(newTrial, { measure: true })),
  againstVersion,
);

export type TrialChanges = z.output<typeof trialChanges>;

export const closingForm = z.object({
  decision: z.enum(['continue', 'change', 'stop'], 'Choose continue, change or stop'),
  comment: z.optional(blankable(atMost(2000))),
});

export function datesOutOfOrder({
  startedOn,
  reviewOn,
  onsetDays,
}: Pick<Design, 'startedOn' | 'reviewOn' | 'onsetDays'>): FieldErrors | null {
  const days = daysBetween(startedOn, reviewOn);
  if (days < 1) return { reviewOn: 'Choose a day after the start' };
  if (days > MOST_DAYS) return { reviewOn: 'Choose a day within two years of the start' };
  return onsetDays < days ? null : { onsetDays: 'The onset must end before the review' };
}
