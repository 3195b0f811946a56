import { asc, desc, ilike, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { SortOrder } from '@core/contract/paging';

/** Finds text anywhere in a column, ignoring case. `%` and `_` are ordinary characters. */
export function contains(column: PgColumn | SQL, text: string): SQL {
  return ilike(column, `%${text.replace(/[\\%_]/g, '\\$&')}%`);
}

export function inOrder(order: SortOrder, ...columns: SQLWrapper[]): SQL[] {
  return columns.map((column) => (order === 'asc' ? asc(column) : desc(column)));
}
