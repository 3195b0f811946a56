import { and, count, eq, sql, type SQL } from 'drizzle-orm';
import type { PatientFilter, PatientQuery, PatientSummary } from '@core/chart/patients/contract';
import { offsetOf, toPage, type Page } from '@core/contract/paging';
import { inOrder, type Slice } from '@server/db/conditions';
import { only, type Database } from '@server/db/database';
import { askedTogether } from '@server/db/gathered';
import { prepared, type Given } from '@server/db/prepared';
import { careLinks, patients } from '@server/db/schema/patients';
import { fromPageToken, toPageToken } from '@server/http/page-token';
import type { StaffScope } from '@server/http/scope';
import { filterOf, matching, type Filter } from './patient-filter';
import { summaryColumns, toSummary } from './summary';

// All as text, so that whatever a token holds can be compared without an error.
const [lastName, firstName] = [sql`${patients.lastNameKey}`, sql`${patients.firstNameKey}`];
const SORT_KEYS: Record<PatientQuery['sortBy'], SQL[]> = {
  lastName: [lastName, firstName],
  firstName: [firstName, lastName],
  birthDate: [sql`to_char(${patients.birthDate}, 'YYYYMMDD')`, lastName],
  createdAt: [sql`to_char(${careLinks.since} at time zone 'UTC', 'YYYYMMDDHH24MISSUS')`],
};

const linked = eq(patients.id, careLinks.patientId);

export async function selectSummaries(
  db: Database,
  where: SQL | undefined,
  now: Date,
  order: SQL[] = SORT_KEYS.createdAt,
): Promise<PatientSummary[]> {
  const rows = await db
    .select(summaryColumns(db, now))
    .from(careLinks)
    .innerJoin(patients, linked)
    .where(where)
    .orderBy(...order, patients.id);
  return rows.map(toSummary);
}

export function listAllPatients(
  db: Database,
  scope: StaffScope,
  filter: PatientFilter,
  now: Date,
): Promise<PatientSummary[]> {
  return selectSummaries(
    db,
    matching(db, filterOf(scope, filter, now)),
    now,
    inOrder(filter.sortOrder, ...SORT_KEYS[filter.sortBy]),
  );
}

function list(parts: SQL[]): SQL {
  return sql.join(parts, sql`, `);
}

function keysOf(sortBy: PatientQuery['sortBy']): SQL[] {
  return [...SORT_KEYS[sortBy], sql`${patients.id}::text`];
}

const selectPage = prepared(
  (
    db,
    given: Given<Filter & Slice & { now: Date; after: string[] | undefined }>,
    { sortBy, sortOrder }: Pick<PatientQuery, 'sortBy' | 'sortOrder'>,
  ) => {
    const keys = keysOf(sortBy);
    const last = keys.map(
      (_, at) => sql`(${sql.param(given.after)}::text[])[${sql.raw(String(at + 1))}]`,
    );
    const isAfter = sql`(${list(keys)}) ${sortOrder === 'asc' ? sql`>` : sql`<`} (${list(last)})`;
    // A search has to find every match before it can sort them, so it counts them on the way.
    const counted = given.patterns && !given.after ? [sql`count(*) over ()`] : [];
    // The count leads the order, or PostgreSQL would walk the index of names in the hope of stopping early.
    const order = [...counted, ...inOrder(sortOrder, ...keys)];
    return db
      .select({
        ...summaryColumns(db, given.now),
        total: sql<number | null>`${counted[0] ?? sql`null`}::integer`,
        keys: sql<string[]>`json_build_array(${list(keys)})`,
      })
      .from(careLinks)
      .innerJoin(patients, linked)
      .where(and(matching(db, given), given.after && isAfter))
      .orderBy(...order)
      .limit(given.limit)
      .offset(given.offset);
  },
);

// A left join, which PostgreSQL leaves out when the filter asks nothing of the patient.
const countMatching = askedTogether(
  prepared((db, given: Given<Filter>) =>
    db
      .select({ total: count() })
      .from(careLinks)
      .leftJoin(patients, linked)
      .where(matching(db, given)),
  ),
);

/** A token continues after a row, not at an offset, so patients added meanwhile shift nothing. */
export async function queryPatients(
  db: Database,
  scope: StaffScope,
  query: PatientQuery,
  now: Date,
): Promise<Page<PatientSummary>> {
  const { sortBy, sortOrder, pageSize, nextPageToken } = query;
  const order = `${sortBy} ${sortOrder}`;
  const from = nextPageToken ? fromPageToken(nextPageToken, order, keysOf(sortBy).length) : null;
  const page = from?.page ?? query.page;
  const filter = filterOf(scope, query, now);

  const slice = { after: from?.keys, limit: pageSize + 1, offset: from ? 0 : offsetOf(query) };
  const rows = await selectPage(db, { ...filter, ...slice, now }, { sortBy, sortOrder });
  const last = rows.length > pageSize ? rows[pageSize - 1] : undefined;
  const isWhole = page === 1 && !last;
  const total = isWhole
    ? rows.length
    : (rows[0]?.total ?? only(await countMatching(db, filter)).total);
  return {
    ...toPage(rows.slice(0, pageSize).map(toSummary), total, { page, pageSize }),
    hasMore: last !== undefined,
    nextPageToken: last ? toPageToken({ order, page: page + 1, keys: last.keys }) : null,
  };
}
