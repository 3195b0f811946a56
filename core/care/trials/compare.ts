import { total } from '@core/record/wearables/series';
import { daysBetween } from '@core/time/calendar-date';
import type { Findings, Level } from './findings';
import { SAMPLING } from './measures';
import type { Periods, Reading } from './periods';
import { tidy } from './reach';
import { estimateChange, FEWEST_DAYS, type DayValue } from './statistics/estimate-change';
import type { Design } from './trial';

export interface Comparison extends Pick<Findings, 'change' | 'levels'> {
  /** A steady drift could explain the change. */
  wasMoving: boolean;
}

function exactly(value: number): Level {
  return { value: tidy(value), comparator: null };
}

function meanOf(readings: Reading[]): Level {
  return exactly(total(readings.map(({ value }) => value)) / readings.length);
}

export function isExact({ comparator }: Level): boolean {
  return comparator === null;
}

export function toDayValues({ startedOn }: Design, readings: Reading[]): DayValue[] {
  return readings.map(({ date, value }) => ({ day: daysBetween(startedOn, date), value }));
}

export function fewestReadings({ measure }: Design): number {
  return SAMPLING[measure.kind].isOccasional ? 1 : FEWEST_DAYS;
}

function levelAtEnd(design: Design, readings: Reading[]): Level | null {
  const last = readings.at(-1);
  if (!last || readings.length < fewestReadings(design)) return null;
  if (!isExact(last)) return { value: last.value, comparator: last.comparator };
  const { recentDays } = SAMPLING[design.measure.kind];
  return meanOf(readings.filter(({ date }) => daysBetween(date, last.date) < recentDays));
}

/** For readings that are too few for an interval. */
function plainLevel(design: Design, readings: Reading[]): Level | null {
  const atEnd = levelAtEnd(design, readings);
  return atEnd && !SAMPLING[design.measure.kind].isOccasional ? meanOf(readings) : atEnd;
}

/** The last three readings before the start had each gone the way of the change. */
function hadBeenGoing(change: number, { earlier, baseline }: Periods): boolean {
  const [first, second, third] = [...earlier, ...baseline].slice(-3).filter(isExact);
  if (!first || !second || !third) return false;
  return (second.value - first.value) * change > 0 && (third.value - second.value) * change > 0;
}

export function comparePeriods(design: Design, periods: Periods): Comparison {
  const { baseline, treatment } = periods;
  const latest = levelAtEnd(design, treatment);
  // Leaving out the values beyond a lab's limit would leave out the very highest or lowest.
  const found = [...baseline, ...treatment].every(isExact)
    ? estimateChange(toDayValues(design, baseline), toDayValues(design, treatment))
    : null;
  if (found) {
    return {
      change: { estimate: tidy(found.estimate), low: tidy(found.low), high: tidy(found.high) },
      levels: { before: exactly(found.before), after: exactly(found.after), latest },
      wasMoving: found.wasMoving,
    };
  }
  const [before, after] = [plainLevel(design, baseline), plainLevel(design, treatment)];
  const levels = { before, after, latest };
  if (!before || !after || !isExact(before) || !isExact(after))
    return { change: null, levels, wasMoving: false };
  const estimate = tidy(after.value - before.value);
  return {
    change: { estimate, low: null, high: null },
    levels,
    wasMoving: hadBeenGoing(estimate, periods),
  };
}
