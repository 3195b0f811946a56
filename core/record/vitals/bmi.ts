import * as z from 'zod/mini';
import { day } from '@core/contract/shapes';
import { daysBetween, wholeMonthsBetween, type CalendarDate } from '@core/time/calendar-date';

/** A measurement in its stored unit, and its day. */
export const dated = z.object({ value: z.number(), day });

export type Dated = z.output<typeof dated>;

export const ADULT_AGE = 18;

export function isAdultOn(birthDate: CalendarDate, date: CalendarDate): boolean {
  return wholeMonthsBetween(birthDate, date) >= ADULT_AGE * 12;
}

/** The last of a list that is oldest first, up to and including a day. */
export function lastKnown(list: readonly Dated[], on: CalendarDate): Dated | undefined {
  return list.findLast((each) => each.day <= on);
}

export const GROWING_DAYS = 90;

export const BMI_FROM_AGE = 2;

/** In kg/m², to one decimal. Null under two years of age, and from a height that a child has outgrown. */
export function bmiOf(weight: Dated, height: Dated, birthDate: CalendarDate): number | null {
  if (height.day > weight.day || wholeMonthsBetween(birthDate, weight.day) < BMI_FROM_AGE * 12)
    return null;
  if (!isAdultOn(birthDate, height.day) && daysBetween(height.day, weight.day) > GROWING_DAYS)
    return null;
  return Math.round((weight.value / (height.value / 100) ** 2) * 10) / 10;
}
