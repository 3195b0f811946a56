import type { Output } from '@core/contract/endpoint';
import { offsetOf, toPage } from '@core/contract/paging';
import { markersNamed } from '@core/record/labs/catalogue/identify';
import type { GridQuery, LabResult, labs, LatestResult } from '@core/record/labs/contract';
import { flagsOf } from '@core/record/labs/filters';
import { rangesIn } from '@core/record/labs/optimal-range';
import { inReportOrder } from '@core/record/labs/report-order';
import { toShown } from '@core/record/labs/shown';
import { traceTrend } from '@core/record/labs/trace';
import { groupIntoTrends, type Measured, type Trend } from '@core/record/labs/trends';
import { giveWay } from '@server/db/batches';
import { only, type Database } from '@server/db/database';
import { notFound } from '@server/http/refusal';
import type { RecordScope, Sight } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { AT_ONCE, readAllResults } from './read-all-results';
import { readOptimalRanges } from './read-optimal-ranges';
import { readCopy } from './read-results';

const RECENT_POINTS = 12;

type LabTrend = Trend<LabResult>;

/** Panel by panel, each trend oldest first. With many results, the sorting is a turn of its own. */
export async function toTrends<Result extends Measured>(
  results: Result[],
): Promise<Trend<Result>[]> {
  if (results.length > AT_ONCE) await giveWay();
  const trends = groupIntoTrends(results).sort(inReportOrder);
  if (results.length > AT_ONCE) await giveWay();
  return trends;
}

export async function readTrends(db: Database, scope: Sight): Promise<LabTrend[]> {
  return toTrends(await readAllResults(db, scope));
}

/** By any of a test's names: HGB finds what another lab called Haemoglobin. */
function isFoundBy(search: string | null | undefined): (trend: LabTrend) => boolean {
  if (!search) return () => true;
  const [text, named] = [search.toLowerCase(), markersNamed(search)];
  return ({ marker, name, results }) =>
    (marker !== null && named.includes(marker)) ||
    name.toLowerCase().includes(text) ||
    results.some((result) => result.loinc === search || result.name.toLowerCase().includes(text));
}

export async function readLatestResults(
  db: Database,
  scope: RecordScope,
  search?: string | null,
): Promise<LatestResult[]> {
  const optimalRangesOf = await readOptimalRanges(db, scope);
  return (await readTrends(db, scope)).filter(isFoundBy(search)).map((trend) => {
    const { marker, name, panel, results } = trend;
    const { unit, points, direction } = traceTrend(trend);
    return {
      marker: marker?.key ?? null,
      name,
      panel,
      latest: only(results.slice(-1)),
      previous: results.at(-2) ?? null,
      direction,
      count: results.length,
      recent: points
        .flatMap(({ number, result: { date, comparator } }) =>
          number === null || comparator ? [] : [{ date, number }],
        )
        .slice(-RECENT_POINTS),
      optimalRanges: rangesIn(optimalRangesOf(marker), marker, unit),
    };
  });
}

/** A result that has since been deleted or replaced still leads to the rest of its trend. */
export async function readTrend(
  db: Database,
  scope: RecordScope,
  resultId: string,
): Promise<LabTrend> {
  const id = resultId.toLowerCase();
  const shown = await readAllResults(db, scope);
  const retired = shown.some((result) => result.id === id) ? [] : [await readCopy(db, scope, id)];
  const trend = groupIntoTrends([...retired, ...shown]).find(({ results }) =>
    results.some((result) => result.id === id),
  );
  if (!trend) throw notFound();
  return { ...trend, results: trend.results.slice(retired.length) };
}

export async function readResultGrid(
  db: Database,
  scope: RecordScope,
  query: GridQuery,
): Promise<Output<typeof labs.getResultGrid>> {
  const { dateFrom, dateTo, panel, status, units } = query;
  const isInPeriod = ({ date }: LabResult): boolean =>
    (!dateFrom || date >= dateFrom) && (!dateTo || date <= dateTo);
  const trends = (await readTrends(db, scope))
    .filter((trend) => !panel || trend.panel === panel)
    .filter(isFoundBy(query.search))
    .filter(
      ({ results }) =>
        !status || results.some((each) => isInPeriod(each) && flagsOf(status).includes(each.flag)),
    );

  const days = trends.flatMap(({ results }) => results.filter(isInPeriod).map(({ date }) => date));
  const allDates = [...new Set(days)].sort().reverse();
  const request = { page: query.page, pageSize: query.limit };
  const dates = allDates.slice(offsetOf(request), offsetOf(request) + query.limit);

  const rows = trends.flatMap((trend) => {
    const { unit, points } = traceTrend(trend, units && trend.marker?.scale[units]);
    const cells = points
      .filter(({ result }) => dates.includes(result.date))
      .map(({ result, converted }) => ({ id: result.id, converted, ...toShown(result) }));
    return cells.length > 0 ? [{ name: trend.name, panel: trend.panel, unit, cells }] : [];
  });
  return { ...toPage(dates, allDates.length, request), rows, withheld: isWithheld(scope, 'labs') };
}
