import type { UnitSystem } from '@core/account/preferences/unit-systems';
import { formatDate } from '@core/time/format';
import type { Trial } from './contract';
import type { Findings } from './findings';
import { hasReached } from './reach';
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
  const { change, levels } = trial;
  const { before, after } = levels;
  if (!after) return null;
  if (!before) return `was ${shown.level(after)}`;
  if (includesNoChange(trial)) return 'showed no clear change';
  if (change?.estimate === 0) return `stayed at ${shown.level(after)}`;
  const fromTo = `${shown.bare(before)} to ${shown.level(after)}`;
  if (!change || change.low === null) return `went from ${fromTo}`;
  return `${change.estimate > 0 ? 'rose' : 'fell'} from an average of ${fromTo}`;
}

function describeReach(trial: Judged, shown: ShownMeasure): string {
  const { verdict, target, levels } = trial;
  if (verdict === 'cannot-tell') return ', but that is not enough to tell whether it helped';
  if (target.value === null) {
    if (verdict === 'met') return ', as was hoped';
    return includesNoChange(trial) ? '' : ', the opposite of what was hoped';
  }
  const aim = shown.level({ value: target.value, comparator: null });
  const ended = levels.latest && shown.level(levels.latest);
  const reach =
    verdict === 'met'
      ? `which meets the target of ${aim}`
      : `${ended === aim ? 'just ' : ''}short of the target of ${aim}`;
  // Where it ended is said only if the level that was named would not give the same verdict.
  const isPlain =
    !includesNoChange(trial) &&
    levels.after &&
    hasReached(levels.after, { ...target, value: target.value }) === (verdict === 'met');
  return isPlain ? `, ${reach}` : `, and ended at ${ended}, ${reach}`;
}

/** The one sentence above the picture. */
export function describeResult(trial: Judged, units: UnitSystem): string {
  const { verdict, measure, target, reviewOn, startedOn, withheld } = trial;
  const start = formatDate(startedOn);
  if (verdict === 'too-early')
    return `${measure.name} should go ${target.direction} by ${formatDate(reviewOn)}, and it is too early to tell.`;
  if (verdict === 'not-taken')
    return 'This treatment was not taken as planned, so the trial cannot say whether it helps.';
  if (withheld) return 'This trial needs data that the patient withholds, so we cannot tell.';
  const shown = showMeasure(measure, units);
  const movement = describeMovement(trial, shown);
  return movement
    ? `${measure.name} ${movement} after the start on ${start}${describeReach(trial, shown)}.`
    : `${measure.name} has not been measured enough since ${start}, so we cannot tell.`;
}

/** Such as "+32 min (95% interval +18 min to +46 min)". */
function describeChange(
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
