import {
  and,
  eq,
  gte,
  inArray,
  isNull,
  lte,
  not,
  or,
  sql,
  type SQL,
  type SQLWrapper,
} from 'drizzle-orm';
import type { LabResult, ResultQuery } from '@core/contract/labs';
import { offsetOf, toPage, type Page } from '@core/contract/paging';
import { markersNamed } from '@core/labs/catalogue/identify';
import { flagsOf } from '@core/labs/filters';
import { contains, inOrder } from '../../db/conditions';
import type { Database } from '../../db/database';
import { labResults } from '../../db/schema/labs';
import { practices } from '../../db/schema/practices';
import { notFound } from '../../http/refusal';
import type { RecordScope } from '../../http/scope';
import { toResult } from './result-row';

export function areLabsWithheld(scope: RecordScope): boolean {
  return scope.withheld.includes('labs');
}

/** A practice always sees what it entered, whatever the patient withholds. */
export function shownTo(scope: RecordScope): SQL | undefined {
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
  const [result] = await readResultsById(db, scope, [id]);
  if (!result) throw notFound();
  return result;
}

/** By any of a test's names: HGB finds what another lab called Haemoglobin. */
async function foundBy(db: Database, scope: RecordScope, search: string): Promise<SQL | undefined> {
  const named = markersNamed(search);
  const written =
    named.length > 0
      ? await db.selectDistinct({ name: labResults.name }).from(labResults).where(shownTo(scope))
      : [];
  const aliases = written
    .map(({ name }) => name)
    .filter((name) => markersNamed(name).some((marker) => named.includes(marker)));
  return or(
    contains(labResults.name, search),
    eq(labResults.loinc, search),
    inArray(labResults.name, aliases),
  );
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
    search ? await foundBy(db, scope, search) : undefined,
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

/** Oldest first. */
export function readAllResults(db: Database, scope: RecordScope): Promise<LabResult[]> {
  return select(db, scope, { where: isLive, orderBy: inOrder('asc', ...OLDEST_FIRST) });
}

export function readResultsById(
  db: Database,
  scope: RecordScope,
  ids: string[],
): Promise<LabResult[]> {
  return select(db, scope, { where: and(isLive, inArray(labResults.id, ids)), orderBy: [] });
}

/** The result if it was deleted or replaced, and otherwise none. It must not be shown. */
export function readRetiredResult(
  db: Database,
  scope: RecordScope,
  id: string,
): Promise<LabResult[]> {
  return select(db, scope, { where: and(not(isLive), eq(labResults.id, id)), orderBy: [] });
}
