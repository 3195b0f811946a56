import type { DayValue } from './estimate-change';
import { mean } from './vectors';

// With fewer earlier values, nothing can be called usual.
const FEWEST_EARLIER = 2;

/**
 * Treatment tends to start when things are at their worst, and they then tend to ease by themselves.
 * True when the baseline's average was worse than four in five of the earlier values. `direction` is the wanted one.
 */
export function wasUnusuallyBad(
  earlier: readonly DayValue[],
  baseline: readonly DayValue[],
  direction: 'up' | 'down',
): boolean {
  if (earlier.length < FEWEST_EARLIER || baseline.length === 0) return false;
  const level = mean(baseline.map(({ value }) => value));
  // The average of equal values can differ from them in its last digit.
  const rounding = Math.abs(level) * 1e-9;
  const gains = earlier.map(({ value }) => (direction === 'up' ? value - level : level - value));
  const better = gains.filter((gain) => gain > rounding).length;
  const equal = gains.filter((gain) => Math.abs(gain) <= rounding).length;
  return (better + equal / 2) / earlier.length >= 0.8;
}
