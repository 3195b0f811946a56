import { LIMITS } from '@core/limits';
import { METRICS, type MetricCode } from '@core/record/wearables/catalogue';
import type {
  AggregateQuery,
  AggregateType,
  MetricInterval,
} from '@core/record/wearables/contract';
import { countOf } from '@core/time/format';
import type { Database } from '@server/db/database';
import { invalid } from '@server/http/refusal';
import type { Sight } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { isCountedOnce, sharesAmong } from './recount';
import { isAnsweredByDays, selectFromDays } from './select-from-days';
import { selectIntervals, type IntervalRow } from './select-intervals';
import { metricsOf, onDaysOf, selectionOf } from './visible';

function rounded(number: number | null | undefined, decimals = 6): number | null {
  if (typeof number !== 'number') return null;
  return Number.isInteger(number) ? number : Number(number.toFixed(decimals));
}

function byType<Value>(
  types: AggregateType[],
  valueOf: (type: AggregateType) => Value | null,
): Partial<Record<AggregateType, Value | null>> {
  const all: Partial<Record<AggregateType, Value | null>> = {};
  for (const type of types) all[type] = valueOf(type);
  return all;
}

function toInterval(patientId: string, types: AggregateType[], row: IntervalRow): MetricInterval {
  const { metric, below = 0, above = 0, timed = 0 } = row;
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
      !isPressure && decimals === 0 ? byType(types, (type) => rounded(row[type], 0)) : null,
    valueFloatData: isPressure ? null : byType(types, (type) => rounded(row[type])),
    valueTextData: row.offScaleCount ? byType(types, (type) => row[`text ${type}`] ?? null) : null,
    valueJsonData: isPressure
      ? byType(types, (type) => {
          const [systolic, diastolic] = [rounded(row[type]), rounded(row[`diastolic ${type}`])];
          return systolic === null || diastolic === null ? null : { systolic, diastolic };
        })
      : null,
    target: metric === 'glucose' ? { below, within: timed - below - above, above } : null,
  };
}

/** `metrics` selects exactly these, in place of what the query names. */
export async function aggregate(
  db: Database,
  scope: Sight,
  query: AggregateQuery,
  metrics: readonly MetricCode[] = metricsOf(query),
): Promise<MetricInterval[]> {
  const selection = selectionOf(scope, query, metrics);
  // The stored shares allow for every value, so a selection of sources has to be counted anew.
  const isPartial = Boolean(query.healthProviderCode) || isWithheld(scope, 'wearables');
  const shares =
    isPartial && metrics.some(isCountedOnce)
      ? await sharesAmong(db, onDaysOf(selection), scope)
      : null;

  const types = [...new Set(query.aggregateTypes)];
  const asked = {
    ...selection,
    shares: shares && JSON.stringify(shares.filter(({ counted }) => counted !== null)),
    targetLow: Math.round(query.targetLow),
    targetHigh: Math.round(query.targetHigh),
  };
  const shape = {
    interval: query.interval,
    orderBy: query.orderBy,
    types,
    hasPressure: metrics.includes('blood-pressure'),
    hasGlucose: metrics.includes('glucose'),
    isCopy: scope.isCopy,
  };
  const select = isAnsweredByDays(asked, shape) ? selectFromDays : selectIntervals;
  const { rows } = await select(db, asked, shape);
  if (rows.length > LIMITS.intervals) {
    throw invalid({
      interval: `This makes more than ${countOf(LIMITS.intervals, 'interval')}. Choose fewer days or a longer interval.`,
    });
  }
  return rows.map((row) => toInterval(scope.patientId, types, row));
}
