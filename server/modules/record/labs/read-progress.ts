import { and, desc, sql } from 'drizzle-orm';
import type { LabSeries, ResultChange } from '@core/record/labs/progress';
import { resultChanges, type Baseline } from '@core/record/labs/result-changes';
import { toSeries, type Plotted } from '@core/record/labs/series';
import { addDays, type CalendarDate } from '@core/time/calendar-date';
import { giveWay } from '@server/db/batches';
import type { Database } from '@server/db/database';
import { prepared, unmapped, type Given } from '@server/db/prepared';
import { labResults } from '@server/db/schema/labs';
import type { RecordScope } from '@server/http/scope';
import { inView, viewOf, type View } from '@server/http/visible-to';
import { isWanted, readAllResults, type Wanted } from './read-all-results';
import { isLive, OLDEST_FIRST } from './read-results';
import { toTrends } from './read-trends';

const RECENT_RESULTS = 500;

export async function readResultChanges(
  db: Database,
  scope: RecordScope,
  baseline: Baseline,
): Promise<ResultChange[]> {
  return resultChanges(await toTrends(await readAllResults(db, scope, baseline)), baseline);
}

const selectPlotted = prepared((db, given: Given<Wanted>) => {
  const { id, date, name, loinc, specimen, value, unit } = labResults;
  const { number, comparator, low, high, flag, critical } = labResults;
  const referenceRange = sql`${labResults.referenceRange}`.as('referenceRange');
  const written = { id, date, name, loinc, specimen, value, unit, referenceRange };
  const derived = { number, comparator, low, high, flag, critical };
  return unmapped<Plotted>(
    db,
    db
      .select({ ...written, ...derived } satisfies Record<keyof Plotted, unknown>)
      .from(labResults)
      .where(isWanted(db, given))
      .orderBy(...OLDEST_FIRST),
  );
});

const selectLastLeftOut = prepared((db, view: Given<View>) =>
  db
    .select({ date: labResults.date })
    .from(labResults)
    .where(and(inView(view, labResults), isLive(view)))
    .orderBy(desc(labResults.date))
    .offset(RECENT_RESULTS)
    .limit(1),
);

function since(from: CalendarDate | null, series: LabSeries): LabSeries {
  const points = series.points.filter(({ date }) => !from || date >= from);
  return { ...series, points: points.length > 0 ? points : series.points.slice(-1) };
}

export async function readSeries(
  db: Database,
  scope: RecordScope,
  wantsRecent: boolean,
): Promise<{ labs: LabSeries[]; labsFrom: CalendarDate | null }> {
  const view = viewOf(scope, 'labs');
  const [leftOut] = wantsRecent ? await selectLastLeftOut(db, view) : [];
  const labsFrom = leftOut ? addDays(leftOut.date, 1) : null;
  const { rows } = await selectPlotted(db, { ...view, ...(labsFrom && { date: labsFrom }) });
  const labs: LabSeries[] = [];
  for (const trend of await toTrends(rows)) {
    // Other requests get their turn before a long one.
    if (trend.results.length > 100) await giveWay();
    labs.push(...[toSeries(trend)].flat().map((series) => since(labsFrom, series)));
  }
  return { labs, labsFrom };
}
