import { CONSENT_STATUSES, type ResponseSummary } from './response-contract';

export function describeScore({ score, band }: Pick<ResponseSummary, 'score' | 'band'>): string {
  if (score === null) return 'No score';
  return band ? `${score} (${band})` : String(score);
}

export function describeOutcome(response: ResponseSummary): string {
  const { consent, isScored, score, missing } = response;
  const outcomes = [
    consent && CONSENT_STATUSES[consent.status],
    isScored && `${score === null ? '' : 'Score '}${describeScore(response)}`,
    missing.length > 0 && 'Unfinished',
  ];
  return outcomes.filter(Boolean).join(', ') || 'Answered';
}

export function describeFiller({ name, as }: ResponseSummary['filledBy']): string {
  if (as === 'link') return name ? `${name}, by a link` : 'Someone with the patient’s link';
  return as === 'self' ? (name ?? '') : `${name} (${as})`;
}
