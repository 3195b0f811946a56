import {
  and,
  eq,
  gte,
  inArray,
  isNull,
  lte,
  or,
  sql,
  type SQL,
  type SQLWrapper,
} from 'drizzle-orm';
import type { LabResult, LatestResult, ResultQuery } from '@core/contract/labs';
import { offsetOf, toPage, type Page } from '@core/contract/paging';
import type { Flag } from '@core/labs/flag';
import { groupIntoTrends } from '@core/labs/trends';
import { contains, inOrder } from '../../db/conditions';
import { only, type Database } from '../../db/database';
import { labResults } from '../../db/schema/labs';
import { practices } from '../../db/schema/practices';
import { notFound } from '../../http/refusal';
import type { RecordScope } from '../../http/scope';
import { toResult } from './result-row';

const RECENT_POINTS = 12;

export function areLabsWithheld(scope: RecordScope): boolean {
  return scope.withheld.includes('labs');
}

/** A practice always sees what it entered, whatever the patient withholds. */
function shownTo(scope: RecordScope): SQL | undefined {
  const { patientId, practiceId } = scope;
  const ownOnly =
    practiceId && areLabsWithheld(scope) ? eq(labResults.sourcePracticeId, practiceId) : undefined;
  return and(eq(labResults.patientId, patientId), ownOnly);
}

const isLive = isNull(labResults.retiredAt);
const timeOfDay = sql`coalesce(${labResults.collectedAt}, '-infinity')`;
const byName = sql`lower(${labResults.name})`;
const OLDEST_FIRST = [labResults.date, timeOfDay, labResults.createdAt, labResults.id];

async function select(
  db: Database,
  scope: RecordScope,
  {
    where,
    orderBy,
    slice,
  }: { where: SQL | undefined; orderBy: SQL[]; slice?: { limit: number; offset: number } },
): Promise<LabResult[]> {
  const query = db
    .select({ row: labResults, practiceName: practices.name })
    .from(labResults)
    .leftJoin(practices, eq(practices.id, labResults.sourcePracticeId))
    .where(and(shownTo(scope), where))
    .orderBy(...orderBy);
  const rows = await (slice ? query.limit(slice.limit).offset(slice.offset) : query);
  return rows.map(({ row, practiceName }) => toResult(scope, row, practiceName));
}

export async function readResult(db: Database, scope: RecordScope, id: string): Promise<LabResult> {
  const [result] = await select(db, scope, {
    where: and(eq(labResults.id, id), isLive),
    orderBy: [],
  });
  if (!result) throw notFound();
  return result;
}

function flagsOf(status: NonNullable<ResultQuery['status']>): Flag[] {
  if (status === 'out-of-range') return ['low', 'high', 'abnormal'];
  return [status === 'in-range' ? 'normal' : status];
}

const SORTS: Record<ResultQuery['sortBy'], SQLWrapper[]> = {
  date: [labResults.date, timeOfDay],
  name: [byName],
  value: [labResults.number],
  createdAt: [labResults.createdAt],
};

export async function readResults(
  db: Database,
  scope: RecordScope,
  query: ResultQuery,
): Promise<Page<LabResult> & { withheld: boolean }> {
  const { search, dateFrom, dateTo, status } = query;
  const where = and(
    isLive,
    search ? or(contains(labResults.name, search), eq(labResults.loinc, search)) : undefined,
    dateFrom ? gte(labResults.date, dateFrom) : undefined,
    dateTo ? lte(labResults.date, dateTo) : undefined,
    status ? inArray(labResults.flag, flagsOf(status)) : undefined,
  );
  const request = { page: query.page, pageSize: query.limit };
  const results = await select(db, scope, {
    where,
    orderBy: [
      // A result in words is neither the highest nor the lowest.
      ...(query.sortBy === 'value' ? [isNull(labResults.number)] : []),
      ...inOrder(query.sortOrder, ...SORTS[query.sortBy]),
      byName,
      ...inOrder('desc', ...OLDEST_FIRST),
    ],
    slice: { limit: query.limit, offset: offsetOf(request) },
  });
  const total = await db.$count(labResults, and(shownTo(scope), where));
  return { ...toPage(results, total, request), withheld: areLabsWithheld(scope) };
}

function toLatest(trend: LabResult[]): LatestResult {
  return {
    latest: only(trend.slice(-1)),
    previous: trend.at(-2) ?? null,
    count: trend.length,
    recent: trend
      .flatMap(({ date, number, comparator }) =>
        number === null || comparator ? [] : [{ date, number }],
      )
      .slice(-RECENT_POINTS),
  };
}

export async function readLatestResults(db: Database, scope: RecordScope): Promise<LatestResult[]> {
  const results = await select(db, scope, {
    where: isLive,
    orderBy: inOrder('asc', ...OLDEST_FIRST),
  });
  return groupIntoTrends(results)
    .map(toLatest)
    .sort(
      (a, b) =>
        b.latest.date.localeCompare(a.latest.date) ||
        a.latest.name.localeCompare(b.latest.name, 'en'),
    );
}

/** A result that has since been deleted still leads to the rest of its trend. */
export async function readTrend(
  db: Database,
  scope: RecordScope,
  resultId: string,
): Promise<LabResult[]> {
  const id = resultId.toLowerCase();
  const isNamed = eq(labResults.id, id);
  const results = await select(db, scope, {
    where: or(isLive, isNamed),
    orderBy: inOrder('asc', ...OLDEST_FIRST),
  });
  const trend = groupIntoTrends(results).find((each) => each.some((result) => result.id === id));
  if (!trend) throw notFound();
  return (await db.$count(labResults, and(isNamed, isLive)))
    ? trend
    : trend.filter((result) => result.id !== id);
}
