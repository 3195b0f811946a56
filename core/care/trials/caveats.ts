import { countOf, formatDate } from '@core/time/format';
import { calculatedMeasureOf } from './calculated-measures';
import { isExact, toDayValues, type Comparison } from './compare';
import { SAMPLING } from './measures';
import { baselineFrom, isEarly, type Periods, type Reading } from './periods';
import { hasReached } from './reach';
import { wasUnusuallyBad } from './statistics/unusual-baseline';
import { describeEvent, isOwnStart, nameKey, type TreatmentEvent } from './treatments';
import type { Design } from './trial';

/** By how much a device's share of the days must differ between the periods. */
const SHIFT_OF_ORIGIN = 1 / 3;

function shareOf(origin: string, readings: Reading[]): number {
  const isIt = (each: string): boolean => nameKey(each) === nameKey(origin);
  return readings.filter(({ origins }) => origins.some(isIt)).length / readings.length;
}

function describeOrigins({ measure }: Design, { baseline, treatment }: Periods): string | false {
  const [before = [], after = []] = [baseline, treatment].map((readings) =>
    readings.filter(({ origins }) => origins.length > 0),
  );
  const [earlier = [], later = []] = [before, after].map((readings) => [
    ...new Set(readings.flatMap(({ origins }) => origins)),
  ]);
  const hasShifted = [...earlier, ...later].some(
    (origin) => Math.abs(shareOf(origin, before) - shareOf(origin, after)) > SHIFT_OF_ORIGIN,
  );
  const what = measure.kind === 'lab' ? 'lab' : 'device';
  return (
    hasShifted &&
    `The ${what} changed: ${earlier.join(', ')} before the start, and ${later.join(', ')} after it.`
  );
}

function describeTiming(design: Design, last: Reading | undefined): string | false {
  if (!last) return false;
  const which = `The last ${SAMPLING[design.measure.kind].noun} is from ${formatDate(last.date)}`;
  if (last.date > design.reviewOn) return `${which}, after the day of the review.`;
  return isEarly(design, last.date) && `${which}, long before the review.`;
}

function describeCertainty(
  { measure }: Design,
  { baseline, treatment }: Periods,
  { change, levels: { before, after } }: Comparison,
): string | false {
  const { noun } = SAMPLING[measure.kind];
  if (!after) return false;
  if (!before) return 'There is too little from before the start to say what changed.';
  if (!change) return 'A result lies beyond what the lab can measure, so the change has no number.';
  return (
    change.low === null &&
    `With ${countOf(baseline.length, noun)} before and ${treatment.length} after, the change has no interval. It may be ordinary variation.`
  );
}

function describeFormula({ measure }: Design): string | false {
  const calculated = calculatedMeasureOf(measure);
  if (!calculated?.isOnlyCalculated) return false;
  const { name, tests, caveat } = calculated;
  return `${name} is calculated where one draw has ${tests.join(' and ')}. ${caveat ?? ''}`.trim();
}

/** What else in the readings could explain the result. */
export function caveatsOfMeasure(
  design: Design,
  periods: Periods,
  comparison: Comparison,
): string[] {
  const { measure, target } = design;
  const { before } = comparison.levels;
  const [earlier = [], baseline = []] = [periods.earlier, periods.baseline].map((readings) =>
    toDayValues(design, readings.filter(isExact)),
  );
  const wasThere =
    before && target.value !== null && hasReached(before, { ...target, value: target.value });
  return [
    describeCertainty(design, periods, comparison),
    comparison.wasMoving &&
      `${measure.name} may already have been moving this way: a steady drift could explain the change.`,
    before &&
      wasUnusuallyBad(earlier, baseline, target.direction) &&
      'The baseline was unusually bad for this person, and such spells tend to ease by themselves.',
    wasThere && `${measure.name} was already at the target before the start.`,
    describeOrigins(design, periods),
    describeTiming(design, periods.treatment.at(-1)),
    describeFormula(design),
  ].filter((text) => typeof text === 'string');
}

/** Every other start, change or stop from the baseline's first day to the last day that counts, and its own start if that came later still. */
export function caveatsOfTreatments(
  design: Design,
  { treatment }: Periods,
  events: TreatmentEvent[],
): string[] {
  const lastRead = treatment.at(-1)?.date ?? design.reviewOn;
  // What was decided at the review itself came too late to matter.
  const end = lastRead > design.reviewOn ? lastRead : design.reviewOn;
  const isLateStart = ({ kind, medicationId }: TreatmentEvent): boolean =>
    kind === 'started' && medicationId !== null && medicationId === design.medicationId;
  return events
    .filter(
      (event) => event.date >= baselineFrom(design) && (event.date < end || isLateStart(event)),
    )
    .filter((event) => !isOwnStart(design, event))
    .map(describeEvent);
}
