import type { Condition, Item } from './definition';
import type { Value } from './values';

/** Two options are ordered by their points, or else by their place in the list. */
function rankOf({ options = [] }: Item, code: string): number {
  const place = options.findIndex((option) => option.code === code);
  if (place < 0) return NaN;
  return options.every(({ weight }) => weight !== undefined)
    ? Number(options[place]?.weight)
    : place;
}

/** Negative, zero or positive. NaN where the two cannot be ordered. */
function compare(on: Item, answer: Value, wanted: Condition['value']): number {
  if (typeof answer === 'object') return NaN;
  if (typeof wanted === 'number') return Number(answer) - wanted;
  if (String(answer) === String(wanted)) return 0;
  if (typeof answer !== 'string' || typeof wanted !== 'string') return NaN;
  if (on.type === 'choice') return rankOf(on, answer) - rankOf(on, wanted);
  if (on.type === 'text') return answer < wanted ? -1 : 1;
  // Dates and times are compared as far as both go, so that 09:00 is 09:00:00.
  const length = Math.min(answer.length, wanted.length);
  const [a, b] = [answer.slice(0, length), wanted.slice(0, length)];
  return a === b ? 0 : a < b ? -1 : 1;
}

/** As FHIR's `enableWhen`: any one answer may meet it, and "is not" holds while there is none. */
export function holds({ operator, value }: Condition, on: Item, answers: Value[]): boolean {
  const orders = answers.map((answer) => compare(on, answer, value));
  // Two options may have the same points, and still be different answers.
  const isEqual = on.type === 'choice' ? answers.includes(String(value)) : orders.includes(0);
  const verdicts = {
    exists: answers.length > 0 === value,
    '=': isEqual,
    '!=': !isEqual,
    '>': orders.some((order) => order > 0),
    '>=': orders.some((order) => order >= 0),
    '<': orders.some((order) => order < 0),
    '<=': orders.some((order) => order <= 0),
  };
  return verdicts[operator];
}
