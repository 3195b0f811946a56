// Day-to-day noise as AR(1): readings that are k days apart have the correlation φ^k.
import jStat from 'jstat';
import { dot, orthogonalise, sum, type Vector } from './vectors';

// A few weeks of readings leave φ uncertain, so every value counts, by its likelihood.
const CORRELATIONS = Array.from({ length: 25 }, (_, step) => (step + 0.5) / 25);

interface Fit {
  /** Of each reading with the one before it, so a gap weakens it. */
  links: Vector;
  variance: number;
  logWeight: number;
}

export interface Noise {
  /** The standard deviation of one day's value. */
  spread: number;
  /** How far a weighted sum of the readings must be from nothing for noise to reach it only by this chance. */
  marginOf(weights: Vector, chance: number): number;
}

/** Generalised least squares at one φ, with its restricted (REML) likelihood. */
function fitAt(correlation: number, gaps: Vector, values: Vector, model: readonly Vector[]): Fit {
  const links = gaps.map((gap) => (gap === 1 ? correlation : correlation ** gap));
  const scales = links.map((link) => Math.sqrt(1 - link * link));
  function whiten(column: Vector): Vector {
    const white = scales.slice();
    for (let [index, before] = [0, 0]; index < white.length; index++) {
      const value = column[index] ?? 0;
      white[index] = (value - (links[index] ?? 0) * before) / (scales[index] ?? 1);
      before = value;
    }
    return white;
  }
  const sizes = orthogonalise([...model, values].map(whiten)).map((rest) => dot(rest, rest));
  const freedom = gaps.length - model.length;
  // Readings that never vary would have no logarithm.
  const variance = Math.max(sizes.pop() ?? 0, 1e-200) / freedom;
  const determinant = sum(sizes.map(Math.log)) + 2 * sum(scales.map(Math.log));
  const logLikelihood = -(freedom * Math.log(variance) + determinant) / 2;
  // Two weeks cannot rule out a φ near 1. It is rare, and would hide every change if it counted in full.
  return { links, variance, logWeight: logLikelihood + Math.log(1 - correlation ** 2) };
}

function varianceOf(weights: Vector, { links, variance }: Fit): number {
  let [earlier, total] = [0, 0];
  for (let index = 0; index < weights.length; index++) {
    const weight = weights[index] ?? 0;
    earlier *= links[index] ?? 0;
    total += weight * (weight + 2 * earlier);
    earlier += weight;
  }
  return total * variance;
}

/** What is left of `values` after the columns of `model`. The days must be in order, and all different. */
export function fitNoise(days: Vector, values: Vector, model: readonly Vector[]): Noise {
  const gaps = days.map((day, index) => day - (days[index - 1] ?? -Infinity));
  const fits = CORRELATIONS.map((correlation) => fitAt(correlation, gaps, values, model));
  const best = Math.max(...fits.map(({ logWeight }) => logWeight));
  const shares = fits.map(({ logWeight }) => Math.exp(logWeight - best));
  const average = (byFit: Vector): number => dot(shares, byFit) / sum(shares);
  return {
    spread: Math.exp(average(fits.map(({ variance }) => Math.log(variance))) / 2),
    marginOf(weights, chance) {
      const logs = fits.map((fit) => Math.log(varianceOf(weights, fit)));
      const typical = average(logs);
      // Satterthwaite's degrees of freedom: doubt about φ widens the margin as having few readings does.
      const doubt = average(logs.map((log) => (log - typical) ** 2));
      const freedom = 2 / (doubt + 2 / (days.length - model.length));
      return Math.exp(typical / 2) * jStat.studentt.inv(1 - chance, freedom);
    },
  };
}
