import { METRIC_MEASURES, type MetricMeasure } from '@core/care/trials/metric-measures';
import type { Reading, Span } from '@core/care/trials/periods';
import { nameKey } from '@core/care/trials/treatments';
import { groupBy } from '@core/record/labs/versions/copy';
import {
  GLUCOSE_TARGET,
  METRICS,
  SOURCES,
  SPOT_CHECKS,
  type MetricCode,
} from '@core/record/wearables/catalogue';
import type { MetricInterval } from '@core/record/wearables/contract';
import { metricsUnder } from '@core/record/wearables/hrv';
import { dailyValueOf } from '@core/record/wearables/series';
import { isWithinLimits, toStoredUnit } from '@core/record/wearables/units';
import type { CalendarDate } from '@core/time/calendar-date';
import { prepared, type Given } from '@server/db/prepared';
import { metricValues as values } from '@server/db/schema/wearables';
import { invalid } from '@server/http/refusal';
import { aggregate } from '@server/modules/record/wearables/aggregate';
import {
  onDaysOf,
  readingsFor,
  selectionOf,
  type Selection,
} from '@server/modules/record/wearables/visible';
import type { Looking, MeasureReader } from './reader';

/** "Blood pressure" alone is the systolic, which comes first. */
function findMeasure(text: string): MetricMeasure {
  const found = METRIC_MEASURES.find(({ code, name, metric }) =>
    [code, name, METRICS[metric].name].map(nameKey).includes(nameKey(text)),
  );
  if (found) return found;
  const codes = METRIC_MEASURES.map(({ code }) => code);
  throw invalid({ 'measure.code': `Choose one of: ${codes.join(', ')}` });
}

/** The methods of heart rate variability cannot share a line, so plain `hrv` is the one with the most days. */
async function readDays(
  { db, scope }: Looking,
  code: MetricCode,
  { from, to }: Span,
): Promise<MetricInterval[]> {
  const days = await aggregate(
    db,
    scope,
    {
      interval: 'day',
      orderBy: 'asc',
      aggregateTypes: ['sum', 'mean'],
      startDate: from,
      endDate: to,
      targetLow: GLUCOSE_TARGET.low,
      targetHigh: GLUCOSE_TARGET.high,
    },
    metricsUnder(code),
  );
  const byMethod = [...groupBy(days, ({ metricCode }) => [metricCode]).values()];
  return byMethod.toSorted((a, b) => b.length - a.length)[0] ?? [];
}

const selectDevices = prepared((db, given: Given<Selection>, record: { isCopy?: boolean }) =>
  db
    .selectDistinct({ day: values.day, source: values.source, device: values.device })
    .from(readingsFor(record))
    .where(onDaysOf(given))
    .orderBy(values.source, values.device),
);

async function readDevices(
  { db, scope }: Looking,
  metric: MetricCode,
  { from, to }: Span,
): Promise<(day: CalendarDate) => string[]> {
  const selection = selectionOf(scope, { startDate: from, endDate: to }, [metric]);
  const rows = await selectDevices(db, selection, { isCopy: scope.isCopy });
  const byDay = groupBy(rows, ({ day }) => [day]);
  const spotChecks: string[] = Object.values(SPOT_CHECKS);
  return (day) =>
    (byDay.get(day) ?? []).map(({ source, device }) =>
      device && !spotChecks.includes(device)
        ? `${device} (${SOURCES[source].name})`
        : SOURCES[source].name,
    );
}

export const metricMeasure: MeasureReader = {
  async find(_, { measure }) {
    const { code, name, metric } = findMeasure(measure.code);
    return { kind: 'metric', code, name, unit: METRICS[metric].unit };
  },

  toTarget(measure, value, unit) {
    const { metric } = findMeasure(measure.code);
    const stored = toStoredUnit(metric, value, unit);
    if (stored === null) throw invalid({ 'target.unit': `Give the target in ${measure.unit}` });
    if (!isWithinLimits(metric, stored))
      throw invalid({ 'target.value': `${METRICS[metric].name} cannot be ${value} ${unit}` });
    return stored;
  },

  async read(looking, measure, span) {
    const { metric, part } = findMeasure(measure.code);
    const days = await readDays(looking, metric, span);
    const [first] = days;
    if (!first) return [];
    const devicesOn = await readDevices(looking, first.metricCode, span);
    const isTotal = METRICS[first.metricCode].kind === 'amount';
    return days.flatMap((each): Reading | [] => {
      const [date, value] = [each.startDate, dailyValueOf(each)[part]];
      // Today's total is not complete yet.
      if (value === null || (isTotal && date >= looking.today)) return [];
      return { date, value, comparator: null, origins: devicesOn(date) };
    });
  },
};
