import { and, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Search } from '@core/chart/fhir/search-parameters';
import { FHIR_JSON } from '@core/contract/fhir-base';
import { LIMITS } from '@core/limits';
import { isCalendarDate } from '@core/time/calendar-date';
import { inOrder } from '@server/db/conditions';
import { invalid } from '@server/http/refusal';
import { isId } from '@server/http/target';

export const BAD_CURSOR = { _cursor: 'Use the address of a paging link as it is' };

export function assertJson({ _format: [format = 'json'] = [] }: Search): void {
  if (!['json', 'application/json', FHIR_JSON].includes(format.replace(' ', '+')))
    throw invalid({ _format: 'Only JSON is supported' });
}

export function askedCount(query: Search): number | null {
  const count = query._count?.[0];
  if (count !== undefined && !/^\d{1,9}$/.test(count))
    throw invalid({ _count: 'Give a whole number' });
  return count === undefined ? null : Number(count);
}

export interface Keyed {
  id: string;
  key: string;
}

interface Paging {
  key: SQL<string>;
  after: SQL | undefined;
  order: SQL[];
  /** One more than a page, to learn whether another follows. */
  limit: number;
  /** The rows may come from several statements. */
  cut: <Row extends Keyed>(rows: Row[]) => { rows: Row[]; next: string | null };
}

interface Order {
  /** The sort order as digits, which start with the day. */
  key: SQL<string>;
  /** An indexed day or instant that sorts as the key does, so that a page need not sort every match. */
  lead?: SQLWrapper;
}

/** The days from the cursor's on, in the direction of the pages. */
function fromDayOf(key: string, lead: SQLWrapper, isAscending: boolean): SQL {
  const day = key.replace(/^(\d{4})(\d\d)(\d\d).*/, '$1-$2-$3');
  if (!isCalendarDate(day)) throw invalid(BAD_CURSOR);
  return isAscending ? sql`${lead} >= ${day}::date` : sql`${lead} < ${day}::date + 1`;
}

/**
 * A page continues after a row, not at an offset, so what is added or removed meanwhile shifts
 * nothing.
 */
export function pagingOf(
  query: Search,
  id: SQLWrapper,
  { key, lead }: Order = { key: sql`'0'::text` },
): Paging {
  assertJson(query);
  const size = Math.min(askedCount(query) ?? LIMITS.defaultPageSize, LIMITS.maxPageSize);
  const [sort = 'date'] = query._sort ?? [];
  if (sort !== 'date' && sort !== '-date') throw invalid({ _sort: 'Sort by date or -date' });

  const [cursor] = query._cursor ?? [];
  const [, lastKey, lastId] = /^(\d+)_(.+)$/.exec(cursor ?? '') ?? [];
  if (cursor && !isId(lastId)) throw invalid(BAD_CURSOR);
  const beyond = sort === 'date' ? sql`>` : sql`<`;
  return {
    key,
    after: lastKey
      ? and(
          lead && fromDayOf(lastKey, lead, sort === 'date'),
          sql`(${key}, ${id}) ${beyond} (${lastKey}::text, ${lastId}::uuid)`,
        )
      : undefined,
    order: inOrder(sort === 'date' ? 'asc' : 'desc', ...(lead ? [lead] : []), key, id),
    limit: size + 1,
    cut(found) {
      const place = ({ key: digits, id: rowId }: Keyed): string => `${digits} ${rowId}`;
      const rows = found.toSorted((a, b) => (place(a) < place(b) === (sort === 'date') ? -1 : 1));
      const last = rows.length > size ? rows[size - 1] : undefined;
      return { rows: rows.slice(0, size), next: last ? `${last.key}_${last.id}` : null };
    },
  };
}
