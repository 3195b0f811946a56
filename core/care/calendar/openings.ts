import * as z from 'zod/mini';
import { day, id, instant } from '@core/contract/shapes';
import { timeZone } from '@core/rules/time-zone';
import { scheduleDate } from './rules';

const opening = z.object({ startsAt: instant, providerId: id, branchId: id });

export type Opening = z.output<typeof opening>;

/** A week of free times, earliest first. The dates are in the zone that was asked for. */
export const openings = z.object({
  startDate: day,
  /** The days between which a visit can be booked. */
  firstDate: day,
  lastDate: day,
  openings: z.array(opening),
});

export type Openings = z.output<typeof openings>;

/** With no `startDate`, the week begins on the first day that has a free time. */
export const openingsQuery = z.object({
  timeZone: z._default(timeZone, 'UTC'),
  startDate: z.optional(scheduleDate),
});

export type OpeningsQuery = z.output<typeof openingsQuery>;

const TIME = 'Choose one of the free times';

/** An instant, because the person who picks it may keep other time than the branch. */
export const chosenTime = z.iso.datetime({ offset: true, error: TIME }).check(z.regex(/^20/, TIME));

/** The minutes between two offered starts: the longest of the usual steps that wastes no time. */
export function stepFor(minutesWithBuffer: number): number {
  if (minutesWithBuffer <= 10) return 10;
  return [30, 20].find((step) => minutesWithBuffer % step === 0) ?? 15;
}
