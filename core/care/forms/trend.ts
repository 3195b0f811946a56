import type { CalendarDate } from '@core/time/calendar-date';
import type { ResponseSummary } from './response-contract';

type Scored = Pick<ResponseSummary, 'score' | 'band'>;

/** A subscale's, or else the total's. */
export function scoreIn(response: ResponseSummary, subscale?: string): Scored {
  if (subscale === undefined) return response;
  return (
    response.subscales.find(({ linkId }) => linkId === subscale) ?? { score: null, band: null }
  );
}

/** From one form's responses, newest first: each day's last score, oldest first, of the versions that are scored alike. */
export function traceScores(
  responses: ResponseSummary[],
  scoredAs: number,
  subscale?: string,
): { date: CalendarDate; value: number }[] {
  const byDay = new Map<CalendarDate, number>();
  for (const response of responses.toReversed()) {
    const { score } = scoreIn(response, subscale);
    if (score !== null && response.scoredAs === scoredAs) byDay.set(response.date, score);
  }
  return [...byDay]
    .map(([date, value]) => ({ date, value }))
    .sort((a, b) => a.date.localeCompare(b.date));
}
