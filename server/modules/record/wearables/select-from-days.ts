import { and, eq, gt, gte, lte, sql, type SQL } from 'drizzle-orm';
import { LIMITS } from '@core/limits';
import { GLUCOSE_TARGET } from '@core/record/wearables/catalogue';
import { inOrder, isAmong } from '@server/db/conditions';
import { prepared, unmapped, type Given } from '@server/db/prepared';
import { metricDays as days } from '@server/db/schema/wearables';
import type { Asked, IntervalRow, Shape } from './select-intervals';

/** The stored days hold sums of whole days, over every source and against the usual target. */
export function isAnsweredByDays(asked: Asked, { interval, types, hasGlucose }: Shape): boolean {
  const { onlyFrom, source, fromInstant, toInstant, fromClock, toClock } = asked;
  const isUsualTarget =
    asked.targetLow === GLUCOSE_TARGET.low && asked.targetHigh === GLUCOSE_TARGET.high;
  return (
    ![onlyFrom, source, fromInstant, toInstant, fromClock, toClock].some(Boolean) &&
    interval !== 'hour' &&
    types.every((type) => type === 'sum' || type === 'mean') &&
    (isUsualTarget || !hasGlucose)
  );
}

const COLUMNS: Record<string, SQL> = {
  metric: sql`${days.metric}`,
  count: sql`sum(${days.count})::integer`,
};

const SUM = sql`sum(${days.countedSum})`;
const MEAN = sql`sum(${days.valueSum}) / nullif(sum(${days.count} - ${days.offScaleCount}), 0)`;

const OF_PRESSURE: Record<string, SQL> = {
  'diastolic sum': sql`sum(${days.diastolicSum})`,
  'diastolic mean': sql`sum(${days.diastolicSum}) / sum(${days.count})`,
};

const OF_GLUCOSE: Record<string, SQL> = {
  offScaleCount: sql`sum(${days.offScaleCount})::integer`,
  timed: sql`sum(${days.timed})::integer`,
  below: sql`sum(${days.below})::integer`,
  above: sql`sum(${days.above})::integer`,
};

/** What `selectIntervals` gives, from one row a day. */
export const selectFromDays = prepared((db, given: Given<Asked>, shape: Shape) => {
  const { patientId, metric, metrics, fromDay, toDay } = given;
  const start =
    shape.interval === 'day'
      ? sql`${days.day}`
      : sql`date_trunc(${sql.raw(`'${shape.interval}'`)}, ${days.day}::timestamp)::date`;
  const columns = {
    start,
    ...COLUMNS,
    ...(shape.interval !== 'day' && { days: sql`count(*)::integer` }),
    ...(shape.types.includes('sum') && { sum: SUM }),
    ...(shape.types.includes('mean') && { mean: MEAN }),
    ...(shape.hasPressure && OF_PRESSURE),
    ...(shape.hasGlucose && OF_GLUCOSE),
  };
  const named = Object.entries(columns).map(([name, column]) => [name, column.as(name)] as const);
  return unmapped<IntervalRow>(
    db,
    db
      .select(Object.fromEntries(named))
      .from(days)
      .where(
        and(
          eq(days.patientId, patientId),
          gt(days.count, 0),
          metric ? eq(days.metric, metric) : undefined,
          metrics && isAmong(days.metric, metrics),
          fromDay ? gte(days.day, fromDay) : undefined,
          toDay ? lte(days.day, toDay) : undefined,
        ),
      )
      .groupBy(start, days.metric)
      .orderBy(...inOrder(shape.orderBy, start), days.metric)
      .limit(LIMITS.intervals + 1),
  );
});
