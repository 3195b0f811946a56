import type { Gender } from '@core/people/gender';
import type { Sex } from '@core/people/sex';
import { conversionOf, convert, type Scale } from './catalogue/scale';
import { formatConverted } from './trace';

export const AUDIENCES = {
  everyone: 'Everyone',
  female: 'Female patients',
  male: 'Male patients',
} as const;

export type Audience = keyof typeof AUDIENCES;

export interface Bounds {
  low: number | null;
  high: number | null;
}

/** Of each practice's ranges for a marker, the one for this patient, or else the one for everyone. */
export function rangesFor<Range extends { practiceId: string; marker: string; audience: Audience }>(
  ranges: readonly Range[],
  { sex, gender }: { sex: Sex | null; gender: Gender | null },
): Range[] {
  const exact = ranges.filter(({ audience }) => audience === (sex ?? gender));
  const general = ranges.filter(
    ({ audience, practiceId, marker }) =>
      audience === 'everyone' &&
      !exact.some((other) => other.practiceId === practiceId && other.marker === marker),
  );
  return [...exact, ...general];
}

function boundsIn(
  range: Bounds & { unit: string },
  scale: Scale,
  unit: string | null,
): Bounds | null {
  const conversion = conversionOf(scale, range.unit, unit);
  if (!conversion) return null;
  const [low = null, high = null] = [range.low, range.high].map((bound) =>
    bound === null || conversion.factor === 1
      ? bound
      : Number(formatConverted(convert(bound, conversion))),
  );
  return { low, high };
}

/** Those of the ranges that can be given in the unit. */
export function rangesIn<Range extends Bounds & { unit: string }>(
  ranges: Range[],
  marker: { scale: Scale } | null,
  unit: string | null,
): Range[] {
  return ranges.flatMap((range) => {
    const bounds = marker && boundsIn(range, marker.scale, unit);
    return bounds ? [{ ...range, ...bounds, unit: unit ?? '' }] : [];
  });
}

export function describeBounds({ low, high }: Bounds): string {
  if (low === null) return `up to ${high}`;
  return high === null ? `${low} or more` : `${low} – ${high}`;
}

/** A `<` or `>` value may lie on either side, so nothing is said of it. */
export function isOutside(
  { low, high }: Bounds,
  { number, comparator }: { number: number | null; comparator: string | null },
): boolean {
  return (
    number !== null &&
    comparator === null &&
    (number < (low ?? number) || number > (high ?? number))
  );
}
