import type { UnitSystem } from '@core/account/preferences/unit-systems';
import { formatUnit } from '@core/record/labs/marker';
import { METRICS, type MetricCode } from '@core/record/wearables/catalogue';
import { formatNumber, toShown, unitLabel } from '@core/record/wearables/format';
import type { Level } from './findings';
import { metricMeasureOf } from './metric-measures';
import type { Measure } from './trial';

/** A measure in the units that a person prefers. Each function takes the measure's own unit. */
export interface ShownMeasure {
  /** For a place on an axis. */
  toNumber: (value: number) => number;
  axisUnit: string;
  level: (level: Level) => string;
  /** Without its unit. */
  bare: (level: Level) => string;
  signed: (change: number) => string;
  /** Of changes, with the unit once. */
  range: (low: number, high: number) => string;
}

const COMPARATORS = { '<': '<', '<=': '≤', '>': '>', '>=': '≥' };

function significant(value: number, digits: number): string {
  const options = Math.abs(value) < 10 ** digits && { maximumSignificantDigits: digits };
  return value.toLocaleString('en-US', options || { maximumFractionDigits: 0 });
}

function toTenths(value: number): string {
  return value.toLocaleString('en-US', { maximumFractionDigits: 1 });
}

/** To a tenth, unless that would make nothing of it. */
function inSteps(size: number): string {
  return size < 0.1 ? significant(size, 1) : toTenths(size);
}

interface Wording extends Pick<ShownMeasure, 'toNumber'> {
  number: (value: number) => string;
  size: (change: number) => string;
  unit: string;
  unitOfChange?: string;
}

function ofMetric(code: MetricCode, units: UnitSystem): Wording {
  const toNumber = (value: number): number => toShown(code, value, units);
  // A mean of whole numbers has a decimal, without which a small change would read as none.
  const isCoarse = METRICS[code].kind === 'amount';
  return {
    toNumber,
    number: (value) => (isCoarse ? formatNumber(code, value, units) : toTenths(toNumber(value))),
    size: (change) =>
      isCoarse ? formatNumber(code, change, units) : inSteps(toNumber(change) - toNumber(0)),
    unit: unitLabel(code, units),
  };
}

function wordingOf({ kind, code, unit }: Measure, units: UnitSystem): Wording {
  const metric = metricMeasureOf({ kind, code })?.metric;
  if (metric) return ofMetric(metric, units);
  const isRating = kind === 'check-in';
  return {
    toNumber: (value) => value,
    number: (value) => significant(value, isRating ? 2 : 4),
    size: (change) => significant(change, isRating ? 2 : 3),
    unit: isRating ? 'of 10' : formatUnit(unit),
    unitOfChange: isRating ? 'points' : undefined,
  };
}

export function showMeasure(measure: Measure, units: UnitSystem): ShownMeasure {
  const { toNumber, number, size, unit, unitOfChange = unit } = wordingOf(measure, units);
  const withUnit = (text: string, after: string): string =>
    after === '%' ? `${text}%` : `${text} ${after}`.trim();
  const bare = ({ value, comparator }: Level): string =>
    `${comparator ? COMPARATORS[comparator] : ''}${number(value)}`;
  const bareChange = (change: number): string =>
    `${change < 0 ? '−' : change > 0 ? '+' : ''}${size(Math.abs(change))}`;
  const signed = (change: number): string =>
    withUnit(bareChange(change), unitOfChange).replace(/^(.1) points$/, '$1 point');
  return {
    toNumber,
    axisUnit: measure.kind === 'metric' && measure.code === 'sleep' ? 'hours' : unit,
    level: (level) => withUnit(bare(level), unit),
    bare,
    signed,
    range: (low, high) => `${bareChange(low)} to ${signed(high)}`,
  };
}
