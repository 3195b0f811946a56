import type { LabResult } from '@core/contract/labs';
import type { LabSeries, Timeline } from '@core/contract/progress';
import { traceTrend } from '@core/labs/trace';
import type { Trend } from '@core/labs/trends';
import { formatValue, splitUnit } from '@core/labs/value';
import { medicationFacts } from '@core/medications/medication';
import type { Database } from '../../db/database';
import type { RecordScope } from '../../http/scope';
import { readRatingHistory } from '../check-ins/read-check-ins';
import { readTrends } from '../labs/read-trends';
import { readMedications } from '../medications/medication-list';
import { readSpans } from '../metrics/overview';
import { patientTimeZone } from '../preferences/patient-time-zone';
import { readPastVisits } from './past-visits';

const PARTS = new Set(['labs', 'wearables', 'medication-statements', 'functional-lifestyle']);

function toSeries(trend: Trend<LabResult>): LabSeries | [] {
  const { unit, points: traced } = traceTrend(trend);
  const points = traced.flatMap(({ number, low, high, converted, result }) => {
    const { id, date, comparator, flag, critical, value } = result;
    const text = converted ?? formatValue(splitUnit(value).value);
    return number === null ? [] : { id, date, number, text, comparator, low, high, flag, critical };
  });
  const [first, latest] = [trend.results[0], trend.results.at(-1)];
  if (!first || !latest || points.length === 0) return [];
  return {
    key: trend.marker?.key ?? first.id,
    name: trend.name,
    unit,
    latestId: latest.id,
    points,
  };
}

export async function readTimeline(db: Database, scope: RecordScope, now: Date): Promise<Timeline> {
  const medications = await readMedications(db, scope, now);
  return {
    withheld: scope.withheld.filter((part) => PARTS.has(part)),
    courses: medications.withheld
      ? []
      : medications.data.map((each) => ({ id: each.id, ...medicationFacts.parse(each) })),
    visits: (await readPastVisits(db, scope)).map(({ id, date, providerName }) => ({
      id,
      date,
      providerName,
    })),
    labs: (await readTrends(db, scope)).flatMap(toSeries),
    ratings: await readRatingHistory(db, scope, await patientTimeZone(db, scope.patientId)),
    metrics: await readSpans(db, scope),
  };
}
