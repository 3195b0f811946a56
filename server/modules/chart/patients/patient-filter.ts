import { and, eq, gte, isNull, like, lte, or, sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { PatientFilter } from '@core/chart/patients/contract';
import { parseSearch } from '@core/people/search';
import { anywhere } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import type { Given } from '@server/db/prepared';
import { careLinks, patients } from '@server/db/schema/patients';
import type { StaffScope } from '@server/http/scope';
import { isShared } from '@server/http/visible-to';
import { statusOf } from './summary';

export interface Filter extends Omit<PatientFilter, 'search' | 'sortBy' | 'sortOrder'> {
  practiceId: string;
  /** Only with a status, which depends on it. */
  now: Date | undefined;
  birthDate: string | null;
  orBirthDate: string | undefined;
  /** One for each word of the search. None without a search. */
  patterns: string[] | undefined;
  /** Two of them again, since the index cannot serve a list. */
  longest: string | undefined;
  nextLongest: string | undefined;
}

// The index holds runs of three, and would be read whole for anything shorter.
const INDEXED = /[a-z\d]{3}/;

export function filterOf({ practiceId }: StaffScope, query: PatientFilter, now: Date): Filter {
  const { search, gender, status, tag, birthDateFrom, birthDateTo } = query;
  const { words, birthDate, orBirthDate } = parseSearch(search ?? '');
  const [longest, nextLongest] = words
    .filter((word) => INDEXED.test(word))
    .sort((a, b) => b.length - a.length)
    .map(anywhere);
  const patterns = search ? words.map(anywhere) : undefined;
  return {
    practiceId,
    now: status ? now : undefined,
    gender,
    status,
    tag,
    birthDateFrom,
    birthDateTo,
    birthDate,
    orBirthDate,
    patterns,
    longest,
    nextLongest,
  };
}

export function atPractice(practiceId: string | Placeholder): SQL | undefined {
  return and(eq(careLinks.practiceId, practiceId), eq(careLinks.status, 'active'));
}

function hasEvery(patterns: string[] | Placeholder): SQL | undefined {
  const name = sql`concat_ws(' ', ${patients.firstNameKey}, ${patients.middleName}, ${patients.lastNameKey})`;
  return and(
    sql`${patients.searchText} like all(${sql.param(patterns)})`,
    // Being found by a withheld phone number would give it away, a digit at a time.
    or(isShared('general-information'), sql`${name} ilike all(${sql.param(patterns)})`),
  );
}

/** For `careLinks` joined to `patients`. */
export function matching(db: Database, filter: Given<Filter>): SQL | undefined {
  const { patterns, status, gender, birthDate, orBirthDate, birthDateFrom, birthDateTo } = filter;
  return and(
    atPractice(filter.practiceId),
    // Someone who is searched for and not found would be entered a second time.
    status || patterns ? undefined : isNull(careLinks.archivedAt),
    ...[filter.longest, filter.nextLongest].map((word) =>
      word ? like(patients.searchText, word) : undefined,
    ),
    patterns && hasEvery(patterns),
    or(
      ...[birthDate, orBirthDate].map((date) => (date ? eq(patients.birthDate, date) : undefined)),
    ),
    gender ? eq(patients.gender, gender) : undefined,
    filter.tag ? sql`${filter.tag} = any(${careLinks.tags})` : undefined,
    status && filter.now ? eq(statusOf(db, filter.now), status) : undefined,
    birthDateFrom ? gte(patients.birthDate, birthDateFrom) : undefined,
    birthDateTo ? lte(patients.birthDate, birthDateTo) : undefined,
  );
}
