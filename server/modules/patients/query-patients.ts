import { and, count, eq, gte, isNull, lte, sql, type SQL } from 'drizzle-orm';
import { offsetOf, toPage, type Page } from '@core/contract/paging';
import type { PatientFilter, PatientQuery, PatientSummary } from '@core/contract/patients';
import { parseSearch } from '@core/patients/search';
import { contains, inOrder } from '../../db/conditions';
import { only, type Database } from '../../db/database';
import { careLinks, patients } from '../../db/schema/patients';
import type { StaffScope } from '../../http/scope';
import { isShared } from '../dashboards/panel';
import { fromPageToken, toPageToken } from './page-token';
import { sectionsCompletedOf, statusOf, toSummary } from './summary';

// All as text, so that whatever a token holds can be compared without an error.
const [lastName, firstName] = [sql`${patients.lastNameKey}`, sql`${patients.firstNameKey}`];
const SORT_KEYS: Record<PatientQuery['sortBy'], SQL[]> = {
  lastName: [lastName, firstName],
  firstName: [firstName, lastName],
  birthDate: [sql`to_char(${patients.birthDate}, 'YYYYMMDD')`, lastName],
  createdAt: [sql`to_char(${careLinks.since} at time zone 'UTC', 'YYYYMMDDHH24MISSUS')`],
};

const linked = eq(patients.id, careLinks.patientId);

// Being found by a withheld phone number would give it away, a digit at a time.
const searchable = sql`case when ${isShared('general-information')} then ${patients.searchText}
  else concat_ws(' ', ${firstName}, ${patients.middleName}, ${lastName}) end`;

export function atPractice(practiceId: string): SQL | undefined {
  return and(eq(careLinks.practiceId, practiceId), eq(careLinks.status, 'active'));
}

function matching(
  db: Database,
  { practiceId }: StaffScope,
  query: PatientFilter,
  now: Date,
): SQL | undefined {
  const { words, birthDate } = parseSearch(query.search ?? '');
  return and(
    atPractice(practiceId),
    // Someone who is searched for and not found would be entered a second time.
    query.status || query.search ? undefined : isNull(careLinks.archivedAt),
    ...words.map((word) => contains(searchable, word)),
    birthDate ? eq(patients.birthDate, birthDate) : undefined,
    query.gender ? eq(patients.gender, query.gender) : undefined,
    query.status ? eq(statusOf(db, now), query.status) : undefined,
    query.birthDateFrom ? gte(patients.birthDate, query.birthDateFrom) : undefined,
    query.birthDateTo ? lte(patients.birthDate, query.birthDateTo) : undefined,
  );
}

export async function selectSummaries(
  db: Database,
  where: SQL | undefined,
  now: Date,
  order: SQL[] = SORT_KEYS.createdAt,
): Promise<PatientSummary[]> {
  const rows = await db
    .select({
      patient: patients,
      status: statusOf(db, now),
      sectionsCompleted: sectionsCompletedOf(db),
      addedAt: careLinks.since,
      withheld: careLinks.withheld,
    })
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
    matching(db, scope, filter, now),
    now,
    inOrder(filter.sortOrder, ...SORT_KEYS[filter.sortBy]),
  );
}

function list(parts: SQL[]): SQL {
  return sql.join(parts, sql`, `);
}

/** A token continues after a row, not at an offset, so patients added meanwhile shift nothing. */
export async function queryPatients(
  db: Database,
  scope: StaffScope,
  query: PatientQuery,
  now: Date,
): Promise<Page<PatientSummary>> {
  const { sortBy, sortOrder, pageSize, nextPageToken } = query;
  const keys = [...SORT_KEYS[sortBy], sql`${patients.id}::text`];
  const order = `${sortBy} ${sortOrder}`;
  const from = nextPageToken ? fromPageToken(nextPageToken, order, keys.length) : null;
  const after =
    from &&
    sql`(${list(keys)}) ${sortOrder === 'asc' ? sql`>` : sql`<`} (${list(from.keys.map((key) => sql`${key}`))})`;
  const filter = matching(db, scope, query, now);

  const rows = await db
    .select({
      patient: patients,
      status: statusOf(db, now),
      sectionsCompleted: sectionsCompletedOf(db),
      addedAt: careLinks.since,
      withheld: careLinks.withheld,
      keys: sql<string[]>`array[${list(keys)}]`,
    })
    .from(careLinks)
    .innerJoin(patients, linked)
    .where(and(filter, after ?? undefined))
    .orderBy(...inOrder(sortOrder, ...keys))
    .limit(pageSize + 1)
    .offset(from ? 0 : offsetOf(query));
  const { total } = only(
    await db.select({ total: count() }).from(careLinks).innerJoin(patients, linked).where(filter),
  );

  const page = from?.page ?? query.page;
  const last = rows.length > pageSize ? rows[pageSize - 1] : undefined;
  return {
    ...toPage(rows.slice(0, pageSize).map(toSummary), total, { page, pageSize }),
    hasMore: last !== undefined,
    nextPageToken: last ? toPageToken({ order, page: page + 1, keys: last.keys }) : null,
  };
}
