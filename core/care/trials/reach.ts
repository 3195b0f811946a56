import type { Level } from './findings';
import type { Direction } from './trial';

/** Without the digits that floating-point sums make up. */
export function tidy(number: number): number {
  return Number(number.toFixed(6));
}

/** Null where a limit leaves it open, as `<5` does for a target of 3. */
export function hasReached(
  { value, comparator }: Level,
  { direction, value: target }: { direction: Direction; value: number },
): boolean | null {
  const beyond = tidy(direction === 'up' ? value - target : target - value);
  if (comparator === null) return beyond >= 0;
  if (comparator.startsWith(direction === 'up' ? '>' : '<')) return beyond >= 0 || null;
  return beyond < 0 || (beyond === 0 && !comparator.endsWith('=')) ? false : null;
}
