import { tallyDoses } from '@core/record/doses/due';
import type { Course } from '@core/record/intake/medications/progress';
import { total } from '@core/record/wearables/series';
import { addDays, daysBetween } from '@core/time/calendar-date';
import { countOf, formatDate } from '@core/time/format';
import type { Findings } from './findings';
import { stopOf, type TreatmentEvent } from './treatments';
import type { Design } from './trial';

type Doses = Findings['doses'];

/** The usual line for good adherence. */
const ENOUGH = 0.8;

export function countDoses(doses: Doses): { taken: number; skipped: number } {
  return {
    taken: total(doses.map(({ taken }) => taken)),
    skipped: total(doses.map(({ skipped }) => skipped)),
  };
}

function describeLog(doses: Doses): string {
  const { taken, skipped } = countDoses(doses);
  return `The log shows ${skipped} of ${countOf(taken + skipped, 'dose')} skipped.`;
}

/** A few entries say nothing of the other days. Weeks count too, for what is taken once a week. */
function speaksForTrial({ startedOn, reviewOn }: Design, course: Course, doses: Doses): boolean {
  const span = { from: startedOn, to: addDays(reviewOn, -1) };
  const { due } = tallyDoses(course, [], span);
  const { taken, skipped } = countDoses(doses);
  // Some people mark only the doses that they miss.
  if (due !== null && taken + skipped < due / 4) return false;
  const days = daysBetween(startedOn, reviewOn);
  const weeks = new Set(doses.map(({ date }) => Math.floor(daysBetween(startedOn, date) / 7)));
  return doses.length >= days / 4 || (weeks.size > 1 && weeks.size > days / 7 / 2);
}

/** What says that the treatment was not taken, if anything does. No log says nothing. */
export function whyNotTaken(
  design: Design,
  course: Course,
  doses: Doses,
  events: TreatmentEvent[],
): string | null {
  const { startedOn, reviewOn, plannedStopOn } = design;
  const end = plannedStopOn && plannedStopOn < reviewOn ? plannedStopOn : reviewOn;
  const stoppedOn = stopOf(course, events);
  if (stoppedOn && daysBetween(startedOn, stoppedOn) < ENOUGH * daysBetween(startedOn, end))
    return `It was stopped on ${formatDate(stoppedOn)}.`;
  const { taken, skipped } = countDoses(doses);
  return skipped > taken && speaksForTrial({ ...design, reviewOn: end }, course, doses)
    ? describeLog(doses)
    : null;
}

export function describeSkips(doses: Doses): string[] {
  const { taken, skipped } = countDoses(doses);
  return taken < ENOUGH * (taken + skipped) ? [describeLog(doses)] : [];
}
