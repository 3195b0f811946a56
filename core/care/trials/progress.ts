import * as z from 'zod/mini';
import { formatDate } from '@core/time/format';
import { trial } from './contract';
import { nameVerdict } from './describe';
import { DECISIONS } from './trial';

const trialMark = z.pick(trial, {
  id: true,
  title: true,
  measure: true,
  target: true,
  startedOn: true,
  reviewOn: true,
  verdict: true,
  change: true,
  closed: true,
});

export type TrialMark = z.output<typeof trialMark>;

export const trialProgress = {
  /** Those that were closed since the baseline, or came due and are still open. */
  changes: { trials: z.array(trialMark) },
  timeline: { trials: z.array(trialMark) },
};

export function toMark(whole: TrialMark): TrialMark {
  return trialMark.parse(whole);
}

export function describeMark(mark: TrialMark): string {
  const { measure, reviewOn, closed } = mark;
  const standing = closed
    ? `Closed on ${formatDate(closed.on)}: ${DECISIONS[closed.decision].toLowerCase()}`
    : `Review on ${formatDate(reviewOn)}`;
  return `${measure.name}, ${nameVerdict(mark).toLowerCase()}. ${standing}`;
}

export function describeTrials({ trials }: { trials: TrialMark[] }): string[] {
  return trials.map((mark) => `${mark.title}: ${describeMark(mark)}`);
}
