import {
  and,
  count,
  eq,
  getTableColumns,
  gte,
  ilike,
  isNull,
  lte,
  or,
  sql,
  type SQL,
  type SQLWrapper,
} from 'drizzle-orm';
import { toPage, type Page } from '@core/contract/paging';
import { markersNamed } from '@core/record/labs/catalogue/identify';
import type { LabResult, ResultQuery } from '@core/record/labs/contract';
import { flagsOf } from '@core/record/labs/filters';
import type { Flag } from '@core/record/labs/flag';
import { anywhere, inOrder, isAmong, sliceOf, type Slice } from '@server/db/conditions';
import { only, type Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { labResults } from '@server/db/schema/labs';
import { practices } from '@server/db/schema/practices';
import { notFound } from '@server/http/refusal';
import type { RecordScope, Sight } from '@server/http/scope';
import { inView, isWithheld, viewOf, visibleTo, type View } from '@server/http/visible-to';
import { isOwnResultOf } from './in-view';
import { toResult, type ResultRow } from './result-row';

export function shownTo(scope: Sight): SQL | undefined {
  return visibleTo(scope, 'labs', labResults);
}

/** One copy of each result. */
export function isLive({ onlyFrom }: Given<View>): SQL | undefined {
  return onlyFrom ? isOwnResultOf(onlyFrom) : isNull(labResults.retiredAt);
}

export const timeOfDay = sql`coalesce(${labResults.collectedAt}, '-infinity')`;
const byName = sql`lower(${labResults.name})`;
export const OLDEST_FIRST = [labResults.date, timeOfDay, labResults.createdAt, labResults.id];

export const RESULT = { ...getTableColumns(labResults), practiceName: practices.name };
export const ofSource = eq(practices.id, labResults.sourcePracticeId);

export function toResults(
  scope: Sight,
  rows: (ResultRow & { practiceName: string | null })[],
): LabResult[] {
  return rows.map((row) => toResult(scope, row, row.practiceName));
}

/** HGB finds what another lab called Haemoglobin. */
async function aliasesOf(db: Database, scope: RecordScope, search: string): Promise<string[]> {
  const named = markersNamed(search);
  if (named.length === 0) return [];
  const written = await db
    .selectDistinct({ name: labResults.name })
    .from(labResults)
    .where(shownTo(scope));
  return written
    .map(({ name }) => name)
    .filter((name) => markersNamed(name).some((marker) => named.includes(marker)));
}

interface Filter extends View {
  search?: string;
  pattern?: string;
  aliases?: string[];
  dateFrom: string | null | undefined;
  dateTo: string | null | undefined;
  flags: readonly Flag[] | undefined;
}

function matching(given: Given<Filter>): SQL | undefined {
  const { search, pattern, aliases, dateFrom, dateTo, flags } = given;
  return and(
    inView(given, labResults),
    isLive(given),
    or(
      search ? eq(labResults.loinc, search) : undefined,
      pattern ? ilike(labResults.name, pattern) : undefined,
      aliases && isAmong(labResults.name, aliases),
    ),
    dateFrom ? gte(labResults.date, dateFrom) : undefined,
    dateTo ? lte(labResults.date, dateTo) : undefined,
    flags && isAmong(labResults.flag, flags),
  );
}

const SORTS: Record<ResultQuery['sortBy'], SQLWrapper[]> = {
  date: [labResults.date, timeOfDay],
  name: [byName],
  value: [labResults.number],
  createdAt: [labResults.createdAt],
};

const selectPage = prepared(
  (
    db,
    given: Given<Filter & Slice>,
    { sortBy, sortOrder }: Pick<ResultQuery, 'sortBy' | 'sortOrder'>,
  ) =>
    db
      .select(RESULT)
      .from(labResults)
      .leftJoin(practices, ofSource)
      .where(matching(given))
      .orderBy(
        // A result in words is neither the highest nor the lowest.
        ...(sortBy === 'value' ? [isNull(labResults.number)] : []),
        ...inOrder(sortOrder, ...SORTS[sortBy]),
        byName,
        ...inOrder('desc', ...OLDEST_FIRST),
      )
      .limit(given.limit)
      .offset(given.offset),
);

const countMatching = prepared((db, given: Given<Filter>) =>
  db.select({ total: count() }).from(labResults).where(matching(given)),
);

export async function readResults(
  db: Database,
  scope: RecordScope,
  query: ResultQuery,
): Promise<Page<LabResult> & { withheld: boolean }> {
  const { search, dateFrom, dateTo, status, sortBy, sortOrder } = query;
  const filter = {
    ...viewOf(scope, 'labs'),
    ...(search && {
      search,
      pattern: anywhere(search),
      aliases: await aliasesOf(db, scope, search),
    }),
    dateFrom,
    dateTo,
    flags: status ? flagsOf(status) : undefined,
  };
  const request = { page: query.page, pageSize: query.limit };
  const rows = await selectPage(db, { ...filter, ...sliceOf(request) }, { sortBy, sortOrder });
  const { total } = only(await countMatching(db, filter));
  return { ...toPage(toResults(scope, rows), total, request), withheld: isWithheld(scope, 'labs') };
}

export async function readWhere(
  db: Database,
  scope: Sight,
  ...conditions: (SQL | undefined)[]
): Promise<LabResult[]> {
  const where = and(shownTo(scope), ...conditions);
  return toResults(
    scope,
    await db.select(RESULT).from(labResults).leftJoin(practices, ofSource).where(where),
  );
}

const selectById = prepared((db, given: Given<View & { ids: string[] }>) =>
  db
    .select(RESULT)
    .from(labResults)
    .leftJoin(practices, ofSource)
    .where(and(inView(given, labResults), isLive(given), isAmong(labResults.id, given.ids))),
);

export async function readResultsById(
  db: Database,
  scope: RecordScope,
  ids: string[],
): Promise<LabResult[]> {
  return toResults(scope, await selectById(db, { ...viewOf(scope, 'labs'), ids }));
}

/** A copy whatever its standing, which may be deleted or replaced and must then not be shown. */
export async function readCopy(db: Database, scope: RecordScope, id: string): Promise<LabResult> {
  const [copy] = await readWhere(db, scope, eq(labResults.id, id));
  if (!copy) throw notFound();
  return copy;
}
