import type { SQL } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/**
 * The database or a transaction in it. PGlite has one connection: inside `db.transaction`, a query
 * on the outer `db` waits for ever, so pass the transaction down.
 */
export type Database = PgDatabase<PgQueryResultHKT>;

export const SESSION_SETTINGS = [
  // Dates and instants arrive as text, and are misread in any other style or in some other zones.
  "set time zone 'UTC'",
  "set datestyle = 'ISO'",
  // Compiling a statement takes longer than any here runs.
  'set jit = off',
  // The default is for spinning disks, and reads a whole table to find a hundred rows.
  'set random_page_cost = 1.1',
].join('; ');

export interface OpenDatabase {
  db: Database;
  close(): Promise<void>;
}

/** For a statement that the query builder cannot write. Both drivers answer with `rows`. */
export async function rowsOf<Row>(db: Database, statement: SQL): Promise<Row[]> {
  return ((await db.execute(statement)) as { rows: Row[] }).rows;
}

/** The row of a statement that always returns one, such as an insert or a count. */
export function only<Row>(rows: Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error('The statement returned no row');
  return row;
}
