import { aliasedTable, and, eq, gte, isNull, lte, sql, type SQL } from 'drizzle-orm';
import { pgTable } from 'drizzle-orm/pg-core';
import {
  METRIC_CODES,
  METRICS,
  type MetricCode,
  type SourceCode,
} from '@core/record/wearables/catalogue';
import type { MetricFilter } from '@core/record/wearables/contract';
import { metricsUnder } from '@core/record/wearables/hrv';
import { HOUR_MS, MINUTE_MS, readStamp } from '@core/record/wearables/stamp';
import { utcDateOf, type CalendarDate } from '@core/time/calendar-date';
import { isAmong } from '@server/db/conditions';
import type { Given } from '@server/db/prepared';
import { metricValues as values, READING } from '@server/db/schema/wearables';
import type { RecordScope, Sight } from '@server/http/scope';
import { inView, viewOf, type View } from '@server/http/visible-to';

// No value's day is further than this from its start.
const MARGIN_MS = 72 * HOUR_MS;

// A view, which adds the days that a copy borrows. It takes the table's name, so every condition holds for both.
const withBorrowed = aliasedTable(
  pgTable<string, typeof READING>('readings_with_borrowed', READING),
  'metric_values',
);

/** Where a caller's readings are selected from. The table alone gives its rows in the order of an index. */
export function readingsFor({ isCopy }: Pick<RecordScope, 'isCopy'>): typeof withBorrowed {
  return isCopy ? withBorrowed : values;
}

/** A reading that several sources brought has a row for each. */
export function heldBy(patientId: Given<View>['patientId']): SQL | undefined {
  return and(eq(values.patientId, patientId), isNull(values.enteredInErrorAt));
}

/** Each reading once. */
export function eachReadingIn(view: Given<View>): SQL | undefined {
  return and(
    inView(view, values),
    isNull(values.enteredInErrorAt),
    view.onlyFrom ? undefined : sql`${values.repeatNumber} = 0`,
  );
}

/** Every read of values starts here, or at `selectionOf`. */
export function readingsShownTo(scope: Sight): SQL | undefined {
  return eachReadingIn(viewOf(scope, 'wearables'));
}

/** A whole day, which the index can serve, and within it an instant or a time on the patient's clock. */
interface Bound {
  day?: CalendarDate;
  instant?: Date;
  clock?: string;
}

function bound(text: string | null | undefined, outwards: -1 | 1): Bound {
  const stamp = text ? readStamp(text) : null;
  if (!stamp) return {};
  const { clock, offset, hasTime } = stamp;
  if (!hasTime) return { day: utcDateOf(new Date(clock)) };
  // Kept within four-digit years, which is all that a date column is sent.
  const at = (time: number): Date => new Date(Math.min(time, Date.UTC(9999, 11, 31)));
  const day = utcDateOf(at(clock + outwards * MARGIN_MS));
  if (offset === null) return { day, clock: at(clock).toISOString() };
  return { day, instant: at(clock - (offset === 'utc' ? 0 : offset) * MINUTE_MS) };
}

export interface Selection extends View {
  metric: MetricCode | undefined;
  metrics: readonly MetricCode[] | undefined;
  source: SourceCode | null | undefined;
  fromDay: CalendarDate | undefined;
  toDay: CalendarDate | undefined;
  fromInstant: Date | undefined;
  toInstant: Date | undefined;
  fromClock: string | undefined;
  toClock: string | undefined;
}

export function metricsOf({ metricCode, metricId }: MetricFilter): readonly MetricCode[] {
  const named = metricCode ? metricsUnder(metricCode) : METRIC_CODES;
  return named.filter((code) => METRICS[code].id === (metricId ?? METRICS[code].id));
}

export function selectionOf(
  scope: Sight,
  filter: MetricFilter,
  metrics = metricsOf(filter),
): Selection {
  const [from, to] = [bound(filter.startDate, -1), bound(filter.endDate, 1)];
  return {
    ...viewOf(scope, 'wearables'),
    // One metric is named as such, so that the index gives its days in order.
    metric: metrics.length === 1 ? metrics[0] : undefined,
    metrics: metrics.length === 1 || metrics.length === METRIC_CODES.length ? undefined : metrics,
    source: filter.healthProviderCode,
    fromDay: from.day,
    toDay: to.day,
    fromInstant: from.instant,
    toInstant: to.instant,
    fromClock: from.clock,
    toClock: to.clock,
  };
}

/** The whole of each day that the selection touches. */
export function onDaysOf(given: Given<Selection>): SQL | undefined {
  const { metric, metrics, source, fromDay, toDay } = given;
  return and(
    eachReadingIn(given),
    metric ? eq(values.metric, metric) : undefined,
    metrics && isAmong(values.metric, metrics),
    source ? eq(values.source, source) : undefined,
    fromDay ? gte(values.day, fromDay) : undefined,
    toDay ? lte(values.day, toDay) : undefined,
  );
}

export function isSelected(given: Given<Selection>): SQL | undefined {
  const { fromInstant, toInstant, fromClock, toClock } = given;
  const clock = sql`coalesce(${values.localStart}, ${values.day})`;
  return and(
    onDaysOf(given),
    fromInstant && gte(values.startedAt, fromInstant),
    toInstant && lte(values.startedAt, toInstant),
    fromClock ? gte(clock, fromClock) : undefined,
    toClock ? lte(clock, toClock) : undefined,
  );
}
