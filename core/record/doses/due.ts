import {
  periodOn,
  stateOf,
  withDoseOn,
  type MedicationFacts,
} from '@core/record/intake/medications/medication';
import { daysBetween, type CalendarDate } from '@core/time/calendar-date';
import { daysFrom, weekdayOf } from '@core/time/wall-clock';
import type { DoseMark } from './contract';
import { readDirections, type Directions } from './directions';

export type Course = Pick<
  MedicationFacts,
  'name' | 'purpose' | 'startedOn' | 'stoppedOn' | 'doses'
>;

/** The one slot of a day whose doses cannot be counted. */
const WHOLE_DAY = 'day';

/** The slots that can be marked on a day. They follow what was written, and not where a schedule puts it. */
export function slotsOf(directions: Directions, date: CalendarDate): string[] {
  if (directions.sort === 'as-needed') return [];
  if (!('count' in directions)) return [WHOLE_DAY];
  if (directions.sort === 'timed') {
    const { weekdays, times } = directions;
    if (weekdays && !weekdays.includes(weekdayOf(date))) return [];
    if (times.length > 0) return times.map(({ part, clock }) => clock ?? part);
  }
  return Array.from({ length: directions.count }, (_, index) => `dose-${index + 1}`);
}

export function slotsOn(course: Course, date: CalendarDate): string[] {
  const isTaken = stateOf(course, date) === 'taking';
  return isTaken ? slotsOf(readDirections(withDoseOn(course, date)), date) : [];
}

interface Counts {
  /** Null where the directions do not say: "as needed", or words that cannot be read with certainty. */
  due: number | null;
  taken: number;
  skipped: number;
}

export interface DoseTally extends Counts {
  /** Every day of the range. "Every other day" names no day, so it is due only in the total. */
  days: (Counts & { date: CalendarDate })[];
}

/** One medication's marks over a range of days, both ends included. A dose without a mark is neither taken nor skipped. */
export function tallyDoses(
  course: Course,
  marks: readonly Pick<DoseMark, 'date' | 'status'>[],
  { from, to }: { from: CalendarDate; to: CalendarDate },
): DoseTally {
  const periods = course.doses.map((period) => readDirections({ ...course, ...period }));
  const counts = new Map<string, number>();
  for (const { date, status } of marks)
    counts.set(date + status, (counts.get(date + status) ?? 0) + 1);

  let [expected, isKnown] = [0, true];
  const days = daysFrom(from, Math.max(0, daysBetween(from, to) + 1)).map((date) => {
    // A mark stays in the log when a corrected date puts its day outside the course, and counts no more.
    if (stateOf(course, date) !== 'taking') return { date, due: 0, taken: 0, skipped: 0 };
    const directions = periods[periodOn(course.doses, date)];
    const due = directions && 'count' in directions ? slotsOf(directions, date).length : null;
    if (directions?.sort === 'some-days') expected += 1 / directions.everyDays;
    else if (due === null) isKnown = false;
    else expected += due;
    const [taken = 0, skipped = 0] = [counts.get(`${date}taken`), counts.get(`${date}skipped`)];
    return { date, due, taken, skipped };
  });
  const total = (key: 'taken' | 'skipped'): number => days.reduce((sum, day) => sum + day[key], 0);
  const due = isKnown ? Math.round(expected) : null;
  return { due, taken: total('taken'), skipped: total('skipped'), days };
}
