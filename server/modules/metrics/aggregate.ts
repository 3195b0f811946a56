import { and, count, countDistinct, eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type {
  AggregateQuery,
  AggregateType,
  Interval,
  MetricInterval,
} from '@core/contract/metrics';
import { LIMITS } from '@core/limits';
import { METRICS, type MetricCode } from '@core/metrics/catalogue';
import { countOf } from '@core/time/format';
import { inOrder } from '../../db/conditions';
import type { Database } from '../../db/database';
import { metricValues as values } from '../../db/schema/metrics';
import { invalid } from '../../http/refusal';
import type { RecordScope } from '../../http/scope';
import { asTable, sharesAmong } from './recount';
import { isWithheld, matching } from './visible';

type Aggregates<Value> = Partial<Record<AggregateType, Value | null>>;

const STARTS: Record<Interval, SQL> = {
  hour: sql`date_trunc('hour', ${values.localStart})`,
  day: sql`${values.day}::timestamp`,
  week: sql`date_trunc('week', ${values.day}::timestamp)`,
  month: sql`date_trunc('month', ${values.day}::timestamp)`,
};

function latest(column: PgColumn): SQL {
  return sql`(array_agg(${column} order by ${values.day} desc, ${values.startedAt} desc, ${values.createdAt} desc, ${values.id}))[1]`;
}

/** Only those that were asked for, since `latest` has to sort. */
function aggregatesOf(
  column: PgColumn,
  summed: SQL,
  types: AggregateType[],
): SQL<Aggregates<number>> {
  const all: Record<AggregateType, SQL> = {
    sum: sql`sum(${summed})`,
    min: sql`min(${column})`,
    max: sql`max(${column})`,
    latest: latest(column),
    mean: sql`avg(${column})`,
  };
  const pairs = types.map((type) => sql`${type}::text, ${all[type]}`);
  return sql`json_build_object(${sql.join(pairs, sql`, `)})`;
}

function mapped<Value>(
  types: AggregateType[],
  valueOf: (type: AggregateType) => Value | null,
): Aggregates<Value> {
  return Object.fromEntries(types.map((type) => [type, valueOf(type)]));
}

function toData(
  row: {
    metric: MetricCode;
    value: Aggregates<number>;
    diastolic: Aggregates<number>;
    text: string | null;
  },
  types: AggregateType[],
): Pick<MetricInterval, `value${'Int' | 'Float' | 'Text' | 'Json'}Data`> {
  const rounded = (of: Aggregates<number>, type: AggregateType, decimals = 6): number | null => {
    const number = of[type];
    return typeof number === 'number' ? Number(number.toFixed(decimals)) : null;
  };
  const isPressure = row.metric === 'blood-pressure';
  const isWhole = !isPressure && METRICS[row.metric].decimals === 0;
  return {
    valueIntData: isWhole ? mapped(types, (type) => rounded(row.value, type, 0)) : null,
    valueFloatData: isPressure ? null : mapped(types, (type) => rounded(row.value, type)),
    valueTextData: row.text === null ? null : { latest: row.text },
    valueJsonData: isPressure
      ? mapped(types, (type) => {
          const [systolic, diastolic] = [rounded(row.value, type), rounded(row.diastolic, type)];
          return systolic === null || diastolic === null ? null : { systolic, diastolic };
        })
      : null,
  };
}

export async function aggregate(
  db: Database,
  scope: RecordScope,
  query: AggregateQuery,
): Promise<MetricInterval[]> {
  const { interval, metricCode, targetLow, targetHigh } = query;
  const types = [...new Set(query.aggregateTypes)];
  const { days, time } = matching(scope, query);
  // The stored shares allow for every value, so a selection of sources has to be counted anew.
  const isSelection = Boolean(query.healthProviderCode) || isWithheld(scope);
  const mayAddUp = !metricCode || METRICS[metricCode].kind === 'amount';
  const shares = isSelection && mayAddUp ? await sharesAmong(db, days) : null;
  const counted = sql`coalesce(${shares ? sql`shares.counted` : values.counted}, ${values.value})`;
  const start = STARTS[interval];
  // In whole mg/dL, as sensors report it: 10.0 mmol/L is 180.2, and is in range.
  const level = sql`floor(${values.value} + 0.5)`;

  const selection = db
    .select({
      metric: values.metric,
      start: sql<string>`to_char(${start}, 'YYYY-MM-DD"T"HH24:MI:SS')`,
      count: count(),
      offScaleCount: count(values.offScale),
      days: countDistinct(values.day),
      value: aggregatesOf(values.value, counted, types),
      diastolic: aggregatesOf(values.diastolic, sql`${values.diastolic}`, types),
      text: sql<string | null>`${types.includes('latest') ? latest(values.offScale) : sql`null`}`,
      below: count(
        sql`case when ${level} < ${Math.round(targetLow)} or ${values.offScale} = 'Low' then 1 end`,
      ),
      above: count(
        sql`case when ${level} > ${Math.round(targetHigh)} or ${values.offScale} = 'High' then 1 end`,
      ),
    })
    .from(values)
    .$dynamic();
  const rows = await (
    shares ? selection.leftJoin(asTable(shares), eq(values.id, sql`shares.id`)) : selection
  )
    .where(and(days, time, interval === 'hour' ? isNotNull(values.localStart) : undefined))
    .groupBy(start, values.metric)
    .orderBy(...inOrder(query.orderBy, start), values.metric)
    .limit(LIMITS.intervals + 1);
  if (rows.length > LIMITS.intervals) {
    throw invalid({
      interval: `This makes more than ${countOf(LIMITS.intervals, 'interval')}. Choose fewer days or a longer interval.`,
    });
  }

  return rows.map(({ below, above, ...row }) => ({
    patientId: scope.patientId,
    metricId: METRICS[row.metric].id,
    metricCode: row.metric,
    unit: METRICS[row.metric].unit,
    startDate: interval === 'hour' ? row.start : row.start.slice(0, 10),
    count: row.count,
    offScaleCount: row.offScaleCount,
    days: row.days,
    ...toData(row, types),
    target: row.metric === 'glucose' ? { below, within: row.count - below - above, above } : null,
  }));
}
