import { markerOf } from '@core/record/labs/catalogue/markers';
import { conversionOf } from '@core/record/labs/catalogue/scale';
import { groupBy } from '@core/record/labs/versions/copy';
import { addDays, type CalendarDate } from '@core/time/calendar-date';
import { LATE_DAYS } from './measures';
import type { Outcome, OutcomeGroup } from './outcome-contract';
import { nameKey } from './treatments';
import type { Design, Direction, Verdict } from './trial';

/** As much of a trial as counting it takes. */
export interface Standing {
  verdict: Verdict;
  /** The medication's name, or else the trial's title. */
  treatment: string;
  measure: Design['measure'];
  direction: Direction;
  change: number | null;
  reviewOn: CalendarDate;
  isClosed: boolean;
  lacksFollowUp: boolean;
}

export function outcomeOf(standing: Standing, today: CalendarDate): Outcome {
  const { verdict, reviewOn, isClosed, lacksFollowUp } = standing;
  if (verdict === 'too-early') return isClosed ? 'unclear' : 'running';
  if (verdict !== 'cannot-tell') return verdict;
  const isOver = isClosed || today > addDays(reviewOn, LATE_DAYS);
  return lacksFollowUp && isOver ? 'lost' : 'unclear';
}

export function groupKeyOf({ treatment, measure, direction }: Standing): string {
  const code = measure.scoredAs ? `${measure.code}@${measure.scoredAs}` : measure.code;
  return [measure.kind, code, direction, nameKey(treatment)].join(':');
}

function commonest(texts: string[]): string {
  const groups = [...groupBy(texts, (text) => [text]).values()];
  return groups.toSorted((a, b) => b.length - a.length)[0]?.[0] ?? '';
}

function changeIn(unit: string, { measure, change }: Standing): number | [] {
  if (change === null) return [];
  if (measure.unit === unit) return change;
  const scale = markerOf(measure.code)?.scale;
  // A difference takes a conversion's factor, and not its offset.
  const factor = scale && conversionOf(scale, measure.unit, unit)?.factor;
  return factor ? change * factor : [];
}

function spreadOf(changes: number[]): OutcomeGroup['changes'] {
  if (changes.length === 0) return null;
  const sorted = changes.toSorted((a, b) => a - b);
  function quantile(share: number): number {
    const place = (sorted.length - 1) * share;
    const [below = 0, above = below] = sorted.slice(Math.floor(place));
    return Number((below + (above - below) * (place % 1)).toFixed(6));
  }
  return {
    count: sorted.length,
    least: quantile(0),
    lowerQuartile: quantile(0.25),
    median: quantile(0.5),
    upperQuartile: quantile(0.75),
    most: quantile(1),
  };
}

function toGroup(key: string, trials: Standing[], today: CalendarDate): OutcomeGroup | [] {
  const [first] = trials;
  if (!first) return [];
  const unit = commonest(trials.map(({ measure }) => measure.unit));
  const counts = { met: 0, 'not-met': 0, 'not-taken': 0, lost: 0, unclear: 0, running: 0 };
  for (const trial of trials) counts[outcomeOf(trial, today)]++;
  const judged = trials.filter(({ verdict }) => verdict === 'met' || verdict === 'not-met');
  return {
    key,
    treatment: commonest(trials.map(({ treatment }) => treatment)),
    measure: { ...first.measure, unit },
    direction: first.direction,
    total: trials.length,
    counts,
    changes: spreadOf(judged.flatMap((trial) => changeIn(unit, trial))),
  };
}

/** The most tried first. */
export function groupOutcomes(trials: Standing[], today: CalendarDate): OutcomeGroup[] {
  return [...groupBy(trials, (trial) => [groupKeyOf(trial)])]
    .flatMap(([key, group]) => toGroup(key, group, today))
    .toSorted(
      (a, b) =>
        b.total - a.total || a.treatment.localeCompare(b.treatment) || a.key.localeCompare(b.key),
    );
}
