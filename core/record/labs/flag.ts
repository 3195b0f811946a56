import { parseRange, unitOfRange, type ParsedRange } from './range';
import { isSameUnit } from './unit';
import { parseValue, splitUnit, type Comparator, type ParsedValue } from './value';

export const FLAGS = ['low', 'high', 'abnormal', 'normal', 'unknown'] as const;
export type Flag = (typeof FLAGS)[number];

/** What the lab itself said of a result. */
export const LAB_FLAGS = [
  'low',
  'high',
  'abnormal',
  'normal',
  'critical-low',
  'critical-high',
  'critical',
] as const;
export type LabFlag = (typeof LAB_FLAGS)[number];

export interface Assessment extends ParsedValue {
  low: number | null;
  high: number | null;
  flag: Flag;
  critical: boolean;
  outOfRange: boolean | null;
}

interface WrittenResult {
  value: string;
  referenceRange: string | null;
  labFlag: LabFlag | null;
  /** When given, a range written in another unit is not compared with the value. */
  unit?: string | null;
}

const FOUND = /^(?:positive|detected|reactive|present)$/;
const NOT_FOUND = /^(?:negative|(?:not|none) detected|non[- ]?reactive|absent)$/;

function placeExactly(number: number, range: ParsedRange): Flag {
  const { low, high, lowExclusive, highExclusive } = range;
  if (low !== null && (lowExclusive ? number <= low : number < low)) return 'low';
  if (high !== null && (highExclusive ? number >= high : number > high)) return 'high';
  return 'normal';
}

/** `<5` stands for every number below 5, and has a flag only if they all have the same one. */
function placeLimit(comparator: Comparator, limit: number, range: ParsedRange): Flag {
  const { low, high } = range;
  const atLimit = placeExactly(limit, range);
  if (comparator.startsWith('<')) {
    if (atLimit === 'low' || (comparator === '<' && limit === low)) return 'low';
    // A range that starts at 0 measures something that cannot be negative.
    const isOpenBelow = low === null || (low === 0 && !range.lowExclusive && limit > 0);
    const endsInside = atLimit === 'normal' || (comparator === '<' && limit === high);
    return isOpenBelow && endsInside ? 'normal' : 'unknown';
  }
  if (atLimit === 'high' || (comparator === '>' && limit === high)) return 'high';
  const startsInside = atLimit === 'normal' || (comparator === '>' && limit === low);
  return high === null && startsInside ? 'normal' : 'unknown';
}

function placeNumber(number: number, comparator: Comparator | null, range: ParsedRange): Flag {
  if (range.low === null && range.high === null) return 'unknown';
  return comparator ? placeLimit(comparator, number, range) : placeExactly(number, range);
}

function placeWords(value: string, range: string | null): Flag {
  const [found = '', expected = ''] = [value, range ?? ''].map((text) =>
    text.trim().replace(/\s+/g, ' ').toLowerCase(),
  );
  if (found !== '' && found === expected) return 'normal';
  return FOUND.test(found) && NOT_FOUND.test(expected) ? 'abnormal' : 'unknown';
}

/** The lab may know more than its range shows, so the range can only add to what the lab said. */
function combine(labFlag: LabFlag | null, byRange: Flag): Flag {
  switch (labFlag) {
    case 'low':
    case 'critical-low':
      return 'low';
    case 'high':
    case 'critical-high':
      return 'high';
    case 'abnormal':
    case 'critical':
      return byRange === 'low' || byRange === 'high' ? byRange : 'abnormal';
    case 'normal':
      return byRange === 'unknown' ? 'normal' : byRange;
    case null:
      return byRange;
  }
}

function comparableRange({ value, unit, referenceRange }: WrittenResult): string | null {
  const valueUnit = splitUnit(value).unit ?? unit;
  const rangeUnit = unitOfRange(referenceRange);
  return valueUnit && rangeUnit && !isSameUnit(valueUnit, rangeUnit) ? null : referenceRange;
}

/** Everything that follows from a result as the lab wrote it. With nothing to go by, it is unknown. */
export function assessResult(written: WrittenResult): Assessment {
  const range = parseRange(comparableRange(written));
  // On a dipstick, +2 is a grade. Beside a range of numbers, as for base excess, it is a number.
  const isGrade =
    /^\+[1-4]$/.test(written.value.trim()) && range.low === null && range.high === null;
  const { number, comparator } = parseValue(isGrade ? '' : written.value);
  const byRange =
    number === null
      ? placeWords(written.value, written.referenceRange)
      : placeNumber(number, comparator, range);
  const flag = combine(written.labFlag, byRange);
  return {
    number,
    comparator,
    low: range.low,
    high: range.high,
    flag,
    critical: written.labFlag?.startsWith('critical') ?? false,
    outOfRange: flag === 'unknown' ? null : flag !== 'normal',
  };
}
