import { DECIMAL_PATTERN, isAmbiguousDigits, readDecimal } from './decimal';
import { isUnit, startsWithPowerOfTen } from './unit';

export const COMPARATORS = ['<', '<=', '>', '>='] as const;
export type Comparator = (typeof COMPARATORS)[number];

export interface ParsedValue {
  number: number | null;
  comparator: Comparator | null;
}

const COMPARATOR_SPELLINGS: readonly (readonly [RegExp, Comparator])[] = [
  [/^(?:<\s?=|=<|≤|<\s?or\s?=|<\/=|less than or equal to|up to)/i, '<='],
  [/^(?:>\s?=|=>|≥|>\s?or\s?=|>\/=|greater than or equal to|at least)/i, '>='],
  [/^(?:<|less than|below|under)/i, '<'],
  [/^(?:>|greater than|more than|above|over)/i, '>'],
];

const LEADING_DECIMAL = new RegExp(`^${DECIMAL_PATTERN}`);

/** No instrument reports more; a number with both is the leftover of floating-point arithmetic. */
const MOST_SIGNIFICANT_DIGITS = 7;
const MOST_DECIMALS = 4;

export interface Measurement {
  number: number;
  comparator: Comparator | null;
  /** Whatever follows the number, which may or may not be a unit. */
  rest: string;
}

/** Reads the comparator and number with which a text starts. */
export function readMeasurement(text: string): Measurement | null {
  const trimmed = text.trim();
  const spelling = COMPARATOR_SPELLINGS.find(([pattern]) => pattern.test(trimmed));
  const unsigned = spelling ? trimmed.replace(spelling[0], '').trimStart() : trimmed;
  const written = LEADING_DECIMAL.exec(unsigned)?.[0];
  const number = written === undefined ? null : readDecimal(written);
  if (written === undefined || number === null) return null;
  return { number, comparator: spelling?.[1] ?? null, rest: unsigned.slice(written.length).trim() };
}

function readValue(text: string): Measurement | null {
  const measurement = readMeasurement(text);
  if (!measurement || measurement.rest === '') return measurement;
  // In "1.2 x10^5/mL" the power may belong to the number or to the unit.
  return isUnit(measurement.rest) && !startsWithPowerOfTen(measurement.rest) ? measurement : null;
}

/** Words, titres, grades and spans are results too, but have no number: it is null, never 0. */
export function parseValue(text: string): ParsedValue {
  const value = readValue(text);
  return { number: value?.number ?? null, comparator: value?.comparator ?? null };
}

/** Parts `<10 IU/mL` into `<10` and `IU/mL`. Any other text is all value. */
export function splitUnit(text: string): { value: string; unit: string | null } {
  const trimmed = text.trim();
  // Most values are bare numbers, and a long trend asks this of thousands.
  const unit = /[^\d.]/.test(trimmed) && readValue(trimmed)?.rest;
  return unit
    ? { value: trimmed.slice(0, -unit.length).trimEnd(), unit }
    : { value: trimmed, unit: null };
}

/** True when a value or range holds a number such as `1,250`, whose comma could be either mark. */
export function isAmbiguousNumber(text: string): boolean {
  return (text.match(/\d+(?:[.,]\d+)*/g) ?? []).some(isAmbiguousDigits);
}

function withoutNoise(digits: string): string {
  const [whole = '', fraction = ''] = digits.split('.');
  const significant = `${whole}${fraction}`.replace(/^0+/, '').length;
  const isNoise = significant > MOST_SIGNIFICANT_DIGITS && fraction.length > MOST_DECIMALS;
  if (!isNoise || digits.includes(',')) return digits;

  const size = Number(digits);
  if (size < 1) return String(Number(size.toPrecision(3)));
  // Specific gravity lies just above 1 and is read to the third decimal.
  const decimals = size < 1.1 ? 3 : size < 10 ? 2 : 1;
  return String(Number(size.toFixed(decimals)));
}

/** The value as written, for display. A lab's trailing zeros state its precision, so they stay. */
export function formatValue(text: string): string {
  if (!readValue(text)) return text.trim();
  return text
    .trim()
    .replace(/[.,]?\d+(?:[.,]\d+)*/, (digits) => withoutNoise(digits.replace(/^[.,]/, '0$&')));
}
