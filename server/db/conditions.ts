import { asc, desc, ilike, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { offsetOf, type PageRequest, type SortOrder } from '@core/contract/paging';

/** A `like` pattern for this text anywhere. `%` and `_` in it are ordinary characters. */
export function anywhere(text: string): string {
  return `%${text.replace(/[\\%_]/g, '\\$&')}%`;
}

/** Finds text anywhere in a column, ignoring case. */
export function contains(column: PgColumn | SQL, text: string): SQL {
  return ilike(column, anywhere(text));
}

type List = readonly (string | null)[] | SQLWrapper;

/** The inner select hides its length, for which PostgreSQL would plan a prepared statement anew at each call. */
export function listOf(list: List, itemType: string): SQL {
  const type = sql.raw(`${itemType}[]`);
  return sql`(select ${sql.param(list)}::${type})::${type}`;
}

/** Like `inArray`, but with the list as one value, which a prepared statement needs. */
export function isAmong(column: PgColumn, list: List): SQL {
  return sql`${column} = any(${listOf(list, column.getSQLType())})`;
}

export function inOrder(order: SortOrder, ...columns: SQLWrapper[]): SQL[] {
  return columns.map((column) => (order === 'asc' ? asc(column) : desc(column)));
}

export interface Slice {
  limit: number;
  offset: number;
}

export function sliceOf(request: PageRequest): Slice {
  return { limit: request.pageSize, offset: offsetOf(request) };
}
