import type { Part } from '@core/contract/parts';
import type { MeasureKind } from './trial';

interface Sampling {
  /** What the patient withholds to hide it. Null for what is the practice's own. */
  part: Part | null;
  /** One reading, in words. */
  noun: string;
  /**
   * Someone has to ask for each reading. So one on the first day comes before the first dose, a late
   * one can stand for the review's, and a single one means something.
   */
  isOccasional: boolean;
  /** The level at the end of a period is the mean over this many days, up to its last reading. */
  recentDays: number;
}

export const SAMPLING: Record<MeasureKind, Sampling> = {
  metric: { part: 'wearables', noun: 'reading', isOccasional: false, recentDays: 14 },
  lab: { part: 'labs', noun: 'result', isOccasional: true, recentDays: 1 },
  'check-in': { part: 'functional-lifestyle', noun: 'rating', isOccasional: true, recentDays: 14 },
  form: { part: null, noun: 'score', isOccasional: true, recentDays: 1 },
};

/** How long after its review a trial waits for a reading, before it is lost to follow-up. */
export const LATE_DAYS = 28;
