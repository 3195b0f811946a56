import type { UnitSystem } from '@core/account/preferences/unit-systems';
import { formatDate } from '@core/time/format';
import type { Trial } from './contract';
import type { Findings } from './findings';
import { showMeasure, type ShownMeasure } from './shown-measure';
import { DECISIONS, VERDICTS, type Design } from './trial';

// A trial has no control, so the words are "after", and never "because of".

type Judged = Design & Omit<Findings, 'caveats' | 'lacksFollowUp'>;

function includesNoChange({ change }: Pick<Findings, 'change'>): boolean {
  const { low = null, high = null } = change ?? {};
  return low !== null && high !== null && low <= 0 && high >= 0;
}

export function nameVerdict(trial: Pick<Judged, 'verdict' | 'change' | 'target'>): string {
  const isUnclear =
    trial.verdict === 'not-met' && trial.target.value === null && includesNoChange(trial);
  return isUnclear ? 'No clear change' : VERDICTS[trial.verdict];
}

/** Such as "TSH down to 2.5 mIU/L". */
export function describeAim(
  { measure, target: { direction, value } }: Pick<Design, 'measure' | 'target'>,
  units: UnitSystem,
): string {
  const to =
    value === null ? '' : ` to ${showMeasure(measure, units).level({ value, comparator: null })}`;
  return `${measure.name} ${direction}${to}`;
}

function describeMovement(trial: Judged, shown: ShownMeasure): string | null {
  const { change, levels, measure } = trial;
  const { before, after } = levels;
  if (!after) return null;
  if (!before) return `${measure.name} was ${shown.level(after)}`;
  const fromTo = `from ${shown.level(before)} to ${shown.level(after)}`;
  if (includesNoChange(trial)) return `there was no clear change in ${measure.name}`;
  if (!change || change.low === null)
    return change?.estimate === 0
      ? `${measure.name} stayed at ${shown.level(after)}`
      : `${measure.name} went ${fromTo}`;
  return `${measure.name} ${change.estimate > 0 ? 'rose' : 'fell'} on average ${fromTo}`;
}

function describeReach(trial: Judged, shown: ShownMeasure): string {
  const { verdict, target, levels } = trial;
  if (verdict === 'cannot-tell') return ', but that is not enough to tell whether it helped';
  if (target.value === null) {
    if (verdict === 'met') return ', as was hoped';
    return includesNoChange(trial) ? '' : ', the opposite of what was hoped';
  }
  const aim = `the target of ${shown.level({ value: target.value, comparator: null })}`;
  const ended = levels.latest && shown.level(levels.latest);
  const isSaid = !includesNoChange(trial) && ended === (levels.after && shown.level(levels.after));
  const which = verdict === 'met' ? `which meets ${aim}` : `short of ${aim}`;
  return isSaid ? `, ${which}` : `, and it ended at ${ended}, ${which}`;
}

/** The one sentence above the picture. */
export function describeResult(trial: Judged, units: UnitSystem): string {
  const { verdict, measure, target, reviewOn, startedOn, withheld } = trial;
  const start = formatDate(startedOn);
  if (verdict === 'too-early')
    return `It is too early to tell whether ${measure.name} goes ${target.direction}: the review is on ${formatDate(reviewOn)}.`;
  if (verdict === 'not-taken')
    return 'This treatment was not taken as planned, so the trial cannot say whether it helps.';
  if (withheld) return 'This trial needs data that the patient withholds, so we cannot tell.';
  const shown = showMeasure(measure, units);
  const movement = describeMovement(trial, shown);
  return movement
    ? `After the start on ${start}, ${movement}${describeReach(trial, shown)}.`
    : `${measure.name} has not been measured enough since ${start}, so we cannot tell.`;
}

/** Such as "+32 min (95% interval +18 min to +46 min)". */
export function describeChange(
  { change, measure }: Pick<Judged, 'change' | 'measure'>,
  units: UnitSystem,
): string | null {
  if (!change) return null;
  const { signed, range } = showMeasure(measure, units);
  const { estimate, low, high } = change;
  const interval =
    low === null || high === null ? 'no interval' : `95% interval ${range(low, high)}`;
  return `${signed(estimate)} (${interval})`;
}

/** For a note. */
export function describeStart(trial: Design, units: UnitSystem): string {
  return `Trial of ${trial.title}: ${describeAim(trial, units)}, review on ${formatDate(trial.reviewOn)}`;
}

/** For a note. */
export function describeClosing(
  trial: Trial,
  { decision, comment, on }: NonNullable<Trial['closed']>,
  units: UnitSystem,
): string {
  const change = describeChange(trial, units);
  return [
    `Trial of ${trial.title}, closed on ${formatDate(on)}: ${nameVerdict(trial).toLowerCase()}.`,
    trial.summary,
    change && `Change: ${change}.`,
    trial.notTaken,
    ...trial.missing,
    ...trial.caveats,
    `Decision: ${DECISIONS[decision].toLowerCase()}.`,
    comment?.replace(/\s+/g, ' '),
  ]
    .filter(Boolean)
    .join(' ');
}
