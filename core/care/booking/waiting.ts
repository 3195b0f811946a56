import * as z from 'zod/mini';
import { scheduleDate } from '@core/care/calendar/rules';
import { id } from '@core/contract/shapes';
import { oneOf } from '@core/rules/choice';
import type { CalendarDate } from '@core/time/calendar-date';
import type { ClockTime } from '@core/time/wall-clock';

const LONGEST_OFFER_MS = 24 * 3_600_000;
export const WAITS_PER_PRACTICE = 3;

export const PARTS_OF_DAY = {
  any: 'Any time of day',
  morning: 'Mornings',
  afternoon: 'Afternoons',
} as const;

export type PartOfDay = keyof typeof PARTS_OF_DAY;

export const wish = z.object({
  /** A booked visit that the patient would have sooner. Its type, provider and branch then hold. */
  appointmentId: z.optional(z.nullable(id)),
  visitTypeId: z.optional(z.nullable(id)),
  providerId: z.optional(z.nullable(id)),
  branchId: z.optional(z.nullable(id)),
  partOfDay: z.optional(oneOf(PARTS_OF_DAY)),
  /** The last day that would be of use. Left out, it is 90 days ahead. */
  lastDate: z.optional(scheduleDate),
});

export type Wish = z.output<typeof wish>;

export const waitForm = z.object({
  patientId: z.uuid('Choose a patient'),
  visitTypeId: z.nullable(id),
  providerId: z.nullable(id),
  branchId: z.nullable(id),
  partOfDay: oneOf(PARTS_OF_DAY),
  lastDate: scheduleDate,
});

export function suits(
  { partOfDay, lastDate }: { partOfDay: PartOfDay; lastDate: CalendarDate },
  { date, startTime }: { date: CalendarDate; startTime: ClockTime },
): boolean {
  const part = startTime < '12:00' ? 'morning' : 'afternoon';
  return date <= lastDate && (partOfDay === 'any' || partOfDay === part);
}

/** Each person gets a quarter of the time that is left, so a near visit passes down the list quickly. */
export function offerEndsAt(startsAt: Date, now: Date): Date {
  const share = Math.round((startsAt.getTime() - now.getTime()) / 4);
  return new Date(now.getTime() + Math.min(share, LONGEST_OFFER_MS));
}
