import { addDays, daysBetween, type CalendarDate } from '@core/time/calendar-date';
import type { Level } from './findings';
import { LATE_DAYS, SAMPLING } from './measures';
import type { Design } from './trial';

/** A day's value, in the measure's unit. */
export interface Reading extends Level {
  date: CalendarDate;
  /** The devices or the lab that it came from, where they are known. */
  origins: string[];
}

export interface Span {
  from: CalendarDate;
  to: CalendarDate;
}

/** Each is oldest first. */
export interface Periods {
  /** The year before the baseline. */
  earlier: Reading[];
  baseline: Reading[];
  onset: Reading[];
  treatment: Reading[];
}

const EARLIER_DAYS = 365;

export function baselineFrom({ startedOn, baselineDays }: Design): CalendarDate {
  return addDays(startedOn, -baselineDays);
}

/** The first day whose reading shows the treatment. */
export function treatmentFrom({ measure, startedOn, onsetDays }: Design): CalendarDate {
  return addDays(startedOn, Math.max(onsetDays, Number(SAMPLING[measure.kind].isOccasional)));
}

/** Every day whose reading may matter. */
export function spanOf(design: Design): Span {
  const lateDays = SAMPLING[design.measure.kind].isOccasional ? LATE_DAYS : 0;
  return {
    from: addDays(baselineFrom(design), -EARLIER_DAYS),
    to: addDays(design.reviewOn, lateDays),
  };
}

/** Too long before the review to say how things stood by then. */
export function isEarly({ startedOn, reviewOn }: Design, date: CalendarDate): boolean {
  return daysBetween(date, reviewOn) > Math.max(LATE_DAYS, daysBetween(startedOn, reviewOn) / 2);
}

export function intoPeriods(design: Design, oldestFirst: readonly Reading[]): Periods {
  const { measure, startedOn, reviewOn } = design;
  const between = (from: CalendarDate, before: CalendarDate): Reading[] =>
    oldestFirst.filter(({ date }) => date >= from && date < before);
  const span = spanOf(design);
  const start = addDays(startedOn, Number(SAMPLING[measure.kind].isOccasional));
  const inTime = between(treatmentFrom(design), addDays(reviewOn, 1));
  const last = inTime.at(-1);
  const late = between(addDays(reviewOn, 1), addDays(span.to, 1)).slice(0, 1);
  return {
    earlier: between(span.from, baselineFrom(design)),
    baseline: between(baselineFrom(design), start),
    onset: between(start, treatmentFrom(design)),
    treatment: !last || isEarly(design, last.date) ? [...inTime, ...late] : inTime,
  };
}
