import { fitNoise, type Noise } from './noise';
import { dot, mean, weightsOfLast, type Vector } from './vectors';

/** On each side of the start. */
export const FEWEST_DAYS = 5;

/** `day` counts from the start, so it is negative in the baseline. No two values have the same day. */
export interface DayValue {
  day: number;
  value: number;
}

export interface LevelChange {
  before: number;
  after: number;
  /** `after` less `before`, with its 95% interval. */
  estimate: number;
  low: number;
  high: number;
  /** The standard deviation of one day's value. */
  spread: number;
  /** A drift that began before the start may account for the change, or for part of it. */
  wasMoving: boolean;
}

/** Null with fewer than `FEWEST_DAYS` on either side. docs/using/reference/trial-method.md gives the reasons. */
export function estimateChange(
  baseline: readonly DayValue[],
  treated: readonly DayValue[],
): LevelChange | null {
  if (Math.min(baseline.length, treated.length) < FEWEST_DAYS) return null;
  const before = mean(baseline.map(({ value }) => value));
  const after = mean(treated.map(({ value }) => value));
  const estimate = after - before;

  const readings = [...baseline, ...treated].sort((first, second) => first.day - second.day);
  const days = readings.map(({ day }) => day);
  const values = readings.map(({ value }) => value - before);
  const level = days.map(() => 1);
  const step = days.map((day) => (day < 0 ? 0 : 1));
  const slopeBefore = days.map((day) => Math.min(day, 0));
  const slopeAfter = days.map((day) => Math.max(day, 0));
  // A treatment may act by degrees, and that is not noise.
  const model = [level, step, slopeAfter];
  const noise = fitNoise(days, values, model);
  // Where the readings never vary, the arithmetic's own rounding must not pass for a finding.
  const rounding = 1e-11 * Math.max(Math.abs(before), Math.abs(after));
  const margin = Math.max(noise.marginOf(weightsOfLast([level, step]), 0.025), rounding);

  /** Whether the last column goes the way of the change, by more than the noise does at this chance. */
  function shows(columns: Vector[], chance: number, against: Noise): boolean {
    const weights = weightsOfLast(columns);
    const least = Math.max(against.marginOf(weights, chance), rounding);
    return Math.sign(estimate) * dot(weights, values) > least;
  }
  const sloping = [...model, slopeBefore];
  const hadSlope = shows(sloping, 0.01, fitNoise(days, values, sloping));
  const breaksTheLine =
    shows([level, days, step], 0.04, noise) || shows([level, days, slopeAfter], 0.005, noise);

  const [low, high] = [estimate - margin, estimate + margin];
  const wasMoving = hadSlope || (Math.abs(estimate) > margin && !breaksTheLine);
  return { before, after, estimate, low, high, spread: noise.spread, wasMoving };
}
