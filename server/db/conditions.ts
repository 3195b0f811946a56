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

/**
 * Like `inArray`, but with the list as one value, which a prepared statement needs. The inner select
 * hides its length, for which PostgreSQL would otherwise plan the statement anew at each call.
 */
export function isAmong(column: PgColumn, list: readonly string[] | SQLWrapper): SQL {
  const type = sql.raw(`${column.getSQLType()}[]`);
  return sql`${column} = any((select ${sql.param(list)}::${type})::${type})`;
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
