import { and, count, countDistinct, eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type {
  AggregateQuery,
  AggregateType,
  Interval,
  MetricInterval,
} from '@core/contract/metrics';
import type { SortOrder } from '@core/contract/paging';
import { LIMITS } from '@core/limits';
import { METRIC_CODES, METRICS, type MetricCode } from '@core/metrics/catalogue';
import { countOf } from '@core/time/format';
import { inOrder } from '../../db/conditions';
import type { Database } from '../../db/database';
import { prepared, type Given } from '../../db/prepared';
import { metricValues as values } from '../../db/schema/metrics';
import { invalid } from '../../http/refusal';
import type { RecordScope } from '../../http/scope';
import { asTable, sharesAmong } from './recount';
import { isSelected, isWithheld, onDaysOf, selectionOf, type Selection } from './visible';

/** One number for each type that was asked for, in that order. */
type Numbers = (number | null)[];

const STARTS: Record<Interval, SQL> = {
  hour: sql`date_trunc('hour', ${values.localStart})`,
  day: sql`${values.day}`,
  week: sql`date_trunc('week', ${values.day}::timestamp)::date`,
  month: sql`date_trunc('month', ${values.day}::timestamp)::date`,
};

function latest(column: PgColumn): SQL {
  return sql`(array_agg(${column} order by ${values.day} desc, ${values.startedAt} desc, ${values.createdAt} desc, ${values.id}))[1]`;
}

/** Only those that were asked for, since `latest` has to sort. */
function aggregatesOf(column: PgColumn, summed: SQL, types: AggregateType[]): SQL<Numbers> {
  const all: Record<AggregateType, SQL> = {
    sum: sql`sum(${summed})`,
    min: sql`min(${column})`,
    max: sql`max(${column})`,
    latest: latest(column),
    mean: sql`avg(${column})`,
  };
  const asked = types.map((type) => all[type]);
  return sql`json_build_array(${sql.join(asked, sql`, `)})`;
}

interface Asked extends Selection {
  /** As JSON, where the stored ones do not hold. */
  shares: string | null;
  targetLow: number;
  targetHigh: number;
}

interface Shape {
  interval: Interval;
  orderBy: SortOrder;
  types: AggregateType[];
  hasPressure: boolean;
  hasGlucose: boolean;
}

const selectIntervals = prepared((db, given: Given<Asked>, shape: Shape) => {
  const { shares, targetLow, targetHigh } = given;
  const { interval, types } = shape;
  const start = STARTS[interval];
  const counted = sql`coalesce(${shares ? sql`shares.counted` : values.counted}, ${values.value})`;
  // In whole mg/dL, as sensors report it: 10.0 mmol/L is 180.2, and is in range.
  const level = sql`floor(${values.value} + 0.5)`;
  const glucose = {
    offScaleCount: count(values.offScale),
    text: sql<string | null>`${types.includes('latest') ? latest(values.offScale) : sql`null`}`,
    below: count(sql`case when ${level} < ${targetLow} or ${values.offScale} = 'Low' then 1 end`),
    above: count(sql`case when ${level} > ${targetHigh} or ${values.offScale} = 'High' then 1 end`),
  };

  const selection = db
    .select({
      metric: values.metric,
      start: sql<string>`${interval === 'hour' ? sql`to_char(${start}, 'YYYY-MM-DD"T"HH24:MI:SS')` : start}::text`,
      count: count(),
      value: aggregatesOf(values.value, counted, types),
      ...(interval !== 'day' && { days: countDistinct(values.day) }),
      ...(shape.hasPressure && {
        diastolic: aggregatesOf(values.diastolic, sql`${values.diastolic}`, types),
      }),
      ...(shape.hasGlucose && glucose),
    })
    .from(values)
    .$dynamic();
  return (shares ? selection.leftJoin(asTable(shares), eq(values.id, sql`shares.id`)) : selection)
    .where(and(isSelected(given), interval === 'hour' ? isNotNull(values.localStart) : undefined))
    .groupBy(start, values.metric)
    .orderBy(...inOrder(shape.orderBy, start), values.metric)
    .limit(LIMITS.intervals + 1);
});

function rounded(number: number | null | undefined, decimals = 6): number | null {
  if (typeof number !== 'number') return null;
  return Number.isInteger(number) ? number : Number(number.toFixed(decimals));
}

function byType<Value>(
  types: AggregateType[],
  valueAt: (index: number) => Value | null,
): Partial<Record<AggregateType, Value | null>> {
  const all: Partial<Record<AggregateType, Value | null>> = {};
  for (const [index, type] of types.entries()) all[type] = valueAt(index);
  return all;
}

function toInterval(
  patientId: string,
  types: AggregateType[],
  row: Awaited<ReturnType<typeof selectIntervals>>[number],
): MetricInterval {
  const { metric, value, below = 0, above = 0 } = row;
  const { id, unit, decimals } = METRICS[metric];
  const isPressure = metric === 'blood-pressure';
  return {
    patientId,
    metricId: id,
    metricCode: metric,
    unit,
    startDate: row.start,
    count: row.count,
    offScaleCount: row.offScaleCount ?? 0,
    days: row.days ?? 1,
    valueIntData:
      !isPressure && decimals === 0 ? byType(types, (at) => rounded(value[at], 0)) : null,
    valueFloatData: isPressure ? null : byType(types, (at) => rounded(value[at])),
    valueTextData: row.text ? { latest: row.text } : null,
    valueJsonData: isPressure
      ? byType(types, (at) => {
          const [systolic, diastolic] = [rounded(value[at]), rounded(row.diastolic?.[at])];
          return systolic === null || diastolic === null ? null : { systolic, diastolic };
        })
      : null,
    target: metric === 'glucose' ? { below, within: row.count - below - above, above } : null,
  };
}

/** `metrics` selects several at once, in place of the query's own. */
export async function aggregate(
  db: Database,
  scope: RecordScope,
  query: AggregateQuery,
  metrics?: readonly MetricCode[],
): Promise<MetricInterval[]> {
  const selection = { ...selectionOf(scope, query), ...(metrics && { metrics }) };
  const possible = selection.metrics ?? METRIC_CODES;
  // The stored shares allow for every value, so a selection of sources has to be counted anew.
  const isPartial = Boolean(query.healthProviderCode) || isWithheld(scope);
  const mayAddUp = possible.some((code) => METRICS[code].kind === 'amount');
  const shares = isPartial && mayAddUp ? await sharesAmong(db, onDaysOf(selection)) : null;

  const types = [...new Set(query.aggregateTypes)];
  const rows = await selectIntervals(
    db,
    {
      ...selection,
      shares: shares && JSON.stringify(shares),
      targetLow: Math.round(query.targetLow),
      targetHigh: Math.round(query.targetHigh),
    },
    {
      interval: query.interval,
      orderBy: query.orderBy,
      types,
      hasPressure: possible.includes('blood-pressure'),
      hasGlucose: possible.includes('glucose'),
    },
  );
  if (rows.length > LIMITS.intervals) {
    throw invalid({
      interval: `This makes more than ${countOf(LIMITS.intervals, 'interval')}. Choose fewer days or a longer interval.`,
    });
  }
  return rows.map((row) => toInterval(scope.patientId, types, row));
}
