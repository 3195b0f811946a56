import { and, eq, gte, isNull, lte, sql, type SQL } from 'drizzle-orm';
import type { MetricFilter } from '@core/contract/metrics';
import { HOUR_MS, MINUTE_MS, readStamp } from '@core/metrics/stamp';
import { utcDateOf } from '@core/time/calendar-date';
import { metricValues as values } from '../../db/schema/metrics';
import type { RecordScope } from '../../http/scope';

// No value's day is further than this from its start.
const MARGIN_MS = 72 * HOUR_MS;

export function isWithheld(scope: RecordScope): boolean {
  return scope.withheld.includes('wearables');
}

/** Every read of values starts here. A practice always sees what it added. */
export function visibleTo(scope: RecordScope): SQL | undefined {
  const { patientId, practiceId } = scope;
  return and(
    eq(values.patientId, patientId),
    isNull(values.enteredInErrorAt),
    practiceId && isWithheld(scope) ? eq(values.sourcePracticeId, practiceId) : undefined,
  );
}

interface Bound {
  /** Whole days, which the index can serve. */
  days: SQL;
  time?: SQL;
}

function bound(text: string | null | undefined, side: 'from' | 'to'): Bound | undefined {
  const stamp = text ? readStamp(text) : null;
  if (!stamp) return undefined;
  const compare = side === 'from' ? gte : lte;
  const { clock, offset, hasTime } = stamp;
  if (!hasTime) return { days: compare(values.day, utcDateOf(new Date(clock))) };
  // Kept within four-digit years, which is all that a date column is sent.
  const at = (time: number): Date => new Date(Math.min(time, Date.UTC(9999, 11, 31)));
  const days = compare(values.day, utcDateOf(at(clock + (side === 'from' ? -1 : 1) * MARGIN_MS)));
  if (offset !== null)
    return {
      days,
      time: compare(values.startedAt, at(clock - (offset === 'utc' ? 0 : offset) * MINUTE_MS)),
    };
  return {
    days,
    time: compare(sql`coalesce(${values.localStart}, ${values.day})`, at(clock).toISOString()),
  };
}

/** `days` selects whole days, and `time` narrows them where the filter gives a time. */
export function matching(
  scope: RecordScope,
  { startDate, endDate, metricCode, healthProviderCode }: MetricFilter,
): { days: SQL | undefined; time: SQL | undefined } {
  const [from, to] = [bound(startDate, 'from'), bound(endDate, 'to')];
  return {
    days: and(
      visibleTo(scope),
      metricCode ? eq(values.metric, metricCode) : undefined,
      healthProviderCode ? eq(values.source, healthProviderCode) : undefined,
      from?.days,
      to?.days,
    ),
    time: and(from?.time, to?.time),
  };
}
