import type { Course } from '@core/record/intake/medications/progress';
import type { CalendarDate } from '@core/time/calendar-date';
import { countOf, formatDate } from '@core/time/format';
import { describeSkips, whyNotTaken } from './adherence';
import { caveatsOfMeasure, caveatsOfTreatments } from './caveats';
import { comparePeriods, fewestReadings, type Comparison } from './compare';
import type { Caveat, Findings } from './findings';
import { SAMPLING } from './measures';
import {
  baselineFrom,
  intoPeriods,
  isEarly,
  treatmentFrom,
  type Periods,
  type Reading,
} from './periods';
import { hasReached } from './reach';
import { FEWEST_DAYS } from './statistics/estimate-change';
import type { TreatmentEvent } from './treatments';
import type { Design } from './trial';

export interface Evidence {
  /** The patient's. */
  today: CalendarDate;
  /** One a day, oldest first. */
  readings: Reading[];
  /** The entry of the medication list that is on trial. */
  course: Course | null;
  doses: Findings['doses'];
  events: TreatmentEvent[];
}

type Decided = Pick<Findings, 'verdict' | 'missing'>;

const SHOWN = ['baseline', 'onset', 'treatment'] as const;

function describeLack(design: Design, readings: Reading[], when: string): string[] {
  const { name, kind } = design.measure;
  const { isOccasional, noun } = SAMPLING[kind];
  if (readings.length >= fewestReadings(design)) return [];
  return isOccasional
    ? [`There is no ${kind === 'lab' ? 'final ' : ''}${noun} for ${name} ${when}.`]
    : [
        `${name} has readings on ${countOf(readings.length, 'day')} ${when}, and needs ${FEWEST_DAYS}.`,
      ];
}

function describeLackBefore(design: Design, { baseline }: Periods): string[] {
  const when = `in the baseline, from ${formatDate(baselineFrom(design))} to the start`;
  return describeLack(design, baseline, when);
}

function endsEarly(design: Design, { treatment }: Periods): boolean {
  return treatment.every(({ date }) => isEarly(design, date));
}

function decide(design: Design, periods: Periods, { change, levels }: Comparison): Decided {
  const { direction, value } = design.target;
  const { noun } = SAMPLING[design.measure.kind];
  const cannotTell = (...missing: string[]): Decided => ({ verdict: 'cannot-tell', missing });
  const told = (isMet: boolean): Decided => ({ verdict: isMet ? 'met' : 'not-met', missing: [] });

  if (value !== null && levels.latest) {
    const isReached = hasReached(levels.latest, { direction, value });
    if (isReached === null)
      return cannotTell('The lab gave only a limit, which could lie on either side of the target.');
    return !isReached && endsEarly(design, periods)
      ? cannotTell(
          `There is no ${noun} from near the review, so the target may have been reached since.`,
        )
      : told(isReached);
  }
  const lacks = [
    ...describeLackBefore(design, periods),
    ...describeLack(
      design,
      periods.treatment,
      `after the start, from ${formatDate(treatmentFrom(design))} to the review`,
    ),
  ];
  if (lacks.length > 0) return cannotTell(...lacks);
  if (!change || change.low === null || change.high === null)
    return cannotTell(
      `Telling a real change from chance takes ${FEWEST_DAYS} exact ${noun}s before and after, or else a target value.`,
    );
  return told(direction === 'up' ? change.low > 0 : change.high < 0);
}

function from(source: Caveat['from'], texts: string[]): Caveat[] {
  return texts.map((text) => ({ from: source, text }));
}

/** What the data, as they stand, say about a trial. */
export function judge(asked: Design, evidence: Evidence): Findings {
  const { today, course, doses, events } = evidence;
  const design = { ...asked, medicationId: course?.id ?? asked.medicationId };
  const periods = intoPeriods(design, evidence.readings);
  const isDue = today >= design.reviewOn;
  // Looking every day until the change looks real would find one in noise.
  const compared = isDue ? periods : { ...periods, treatment: [] };
  const comparison = comparePeriods(design, compared);
  const notTaken = isDue && course ? whyNotTaken(design, course, doses, events) : null;
  const decided: Decided =
    isDue && !notTaken
      ? decide(design, periods, comparison)
      : { verdict: notTaken ? 'not-taken' : 'too-early', missing: [] };
  const isUnlisted = design.medicationId !== null && !course;
  const { earlier, baseline, onset, treatment } = periods;
  const needsEarlier = baseline.length === 0 && fewestReadings(design) === 1;

  return {
    ...decided,
    change: comparison.change,
    levels: comparison.levels,
    counts: { baseline: baseline.length, onset: onset.length, treatment: treatment.length },
    readings: SHOWN.flatMap((period) =>
      periods[period].map(({ date, value, comparator }) => ({ date, value, comparator, period })),
    ),
    doses,
    medication: course && { id: course.id, name: course.name },
    notTaken,
    earlierReadingOn: (needsEarlier && earlier.at(-1)?.date) || null,
    withheld: false,
    lacksFollowUp: treatment.length < fewestReadings(design) || endsEarly(design, periods),
    caveats: [
      // Said early, while a baseline can still be found.
      ...from('measure', isDue ? [] : describeLackBefore(design, periods)),
      ...from('measure', caveatsOfMeasure(design, compared, comparison)),
      ...from(
        'medications',
        [
          ...(isUnlisted ? ['The medication on trial is no longer on the list.'] : []),
          ...describeSkips(doses),
          ...caveatsOfTreatments(design, periods, events),
        ].filter((text) => text !== notTaken),
      ),
    ],
  };
}
