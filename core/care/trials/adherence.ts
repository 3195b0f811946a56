import { total } from '@core/record/wearables/series';
import { daysBetween, type CalendarDate } from '@core/time/calendar-date';
import { countOf, formatDate } from '@core/time/format';
import type { Findings } from './findings';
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
function speaksForTrial({ startedOn, reviewOn }: Design, doses: Doses): boolean {
  const days = daysBetween(startedOn, reviewOn);
  const weeks = new Set(doses.map(({ date }) => Math.floor(daysBetween(startedOn, date) / 7)));
  return doses.length >= days / 4 || (weeks.size > 1 && weeks.size > days / 7 / 2);
}

/** What says that the treatment was not taken, if anything does. No log says nothing. */
export function whyNotTaken(
  design: Design,
  stoppedOn: CalendarDate | null,
  doses: Doses,
): string | null {
  const { startedOn, reviewOn } = design;
  if (stoppedOn && daysBetween(startedOn, stoppedOn) < ENOUGH * daysBetween(startedOn, reviewOn))
    return `It was stopped on ${formatDate(stoppedOn)}.`;
  const { taken, skipped } = countDoses(doses);
  return skipped > taken && speaksForTrial(design, doses) ? describeLog(doses) : null;
}

export function describeSkips(doses: Doses): string[] {
  const { taken, skipped } = countDoses(doses);
  return taken < ENOUGH * (taken + skipped) ? [describeLog(doses)] : [];
}
