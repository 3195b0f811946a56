import { describe, expect, it } from 'vitest';
import { estimateChange, FEWEST_DAYS } from '@core/care/trials/statistics/estimate-change';
import { wasUnusuallyBad } from '@core/care/trials/statistics/unusual-baseline';
import { simulateTrials } from '../../support/simulate-trials';

const from = (first, values, every = 1) =>
  values.map((value, index) => ({ day: first + index * every, value }));
const days = (first, count, valueOn) =>
  Array.from({ length: count }, (_, index) => ({
    day: first + index,
    value: valueOn(first + index),
  }));
const wobble = (day) => Math.sin(day * 2.4) / 2;

describe('on simulated patients', () => {
  const PATIENTS = 300;

  it.each([0, 0.3, 0.6])('noise with φ = %s is seldom a success', (correlation) => {
    const { met, covered } = simulateTrials({ correlation }, PATIENTS);
    expect(met).toBeLessThanOrEqual(5);
    expect(covered).toBeGreaterThanOrEqual(92);
  });

  it('a shift of one standard deviation is found', () => {
    const { met, covered } = simulateTrials({ correlation: 0.3, shift: 1 }, PATIENTS);
    expect(met).toBeGreaterThanOrEqual(85);
    expect(covered).toBeGreaterThanOrEqual(92);
  });

  it('a drift is seldom a success without its caveat', () => {
    const { met, metWithNoCaveat } = simulateTrials({ correlation: 0.3, drift: 2 }, PATIENTS);
    expect(met).toBeGreaterThan(50);
    expect(metWithNoCaveat).toBeLessThanOrEqual(7);
  });
});

describe('a change', () => {
  it('is the difference of the two averages, in whatever order the days come', () => {
    const [baseline, treated] = [from(-10, [7, 9, 8, 6, 10], 2), from(3, [4, 6, 5, 3, 7, 5])];
    const change = estimateChange(baseline, treated);
    expect(change).toMatchObject({ before: 8, after: 5, estimate: -3 });
    expect(change.low).toBeLessThan(-3);
    expect(change.high + change.low).toBeCloseTo(-6);
    expect(estimateChange(baseline.toReversed(), treated.toReversed())).toEqual(change);
  });

  it('needs enough days on each side', () => {
    const few = FEWEST_DAYS - 1;
    expect(estimateChange(days(-few, few, wobble), days(0, 56, wobble))).toBeNull();
    expect(estimateChange(days(-56, 56, wobble), days(0, few, wobble))).toBeNull();
  });

  it('is exact when the readings never vary', () => {
    const level = (first, value) => days(first, 20, () => value);
    const change = estimateChange(level(-20, 8), level(0, 3));
    expect(change).toMatchObject({ estimate: -5, wasMoving: false });
    expect([change.low, change.high]).toEqual([expect.closeTo(-5), expect.closeTo(-5)]);
    const none = estimateChange(level(-20, 80.1), level(0, 80.1).slice(3));
    expect(none.low).toBeLessThan(0);
    expect(none.high).toBeGreaterThan(0);
    expect(none.wasMoving).toBe(false);
  });

  it('that comes by degrees is found, and not taken for a drift', () => {
    const weight = (day) => 90 - Math.max(day, 0) / 10 + wobble(day);
    const change = estimateChange(days(-56, 56, weight), days(0, 56, weight));
    expect(change.high).toBeLessThan(0);
    expect(change.wasMoving).toBe(false);
  });

  it.each([
    ['alone', 0, wobble],
    ['with a step on top', 8, wobble],
    ['with no noise at all', 0, () => 0],
  ])('is marked when a drift came before it: %s', (_, step, noise) => {
    const weight = (day) => 90 - day / 10 - (day < 0 ? 0 : step) + noise(day);
    expect(estimateChange(days(-56, 56, weight), days(0, 56, weight)).wasMoving).toBe(true);
  });
});

describe('a baseline is unusually bad', () => {
  const earlier = from(-300, [2.1, 2.4, 1.9, 2.2, 2.6], 40);

  it('when it is worse than most earlier values, in the direction that matters', () => {
    expect(wasUnusuallyBad(earlier, from(-5, [5.8]), 'down')).toBe(true);
    expect(wasUnusuallyBad(earlier, from(-5, [5.8]), 'up')).toBe(false);
    expect(wasUnusuallyBad(earlier, from(-5, [2.3]), 'down')).toBe(false);
  });

  it('but not when it is as before, or when little came before', () => {
    const same = [0.1, 0.1, 0.1];
    expect(wasUnusuallyBad(from(-90, same), from(-5, same), 'down')).toBe(false);
    expect(wasUnusuallyBad(earlier.slice(0, 1), from(-5, [5.8]), 'down')).toBe(false);
  });
});
