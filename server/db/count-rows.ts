import { sql, type SQLWrapper } from 'drizzle-orm';
import { only, rowsOf, type Database } from './database';

/** Of a select. With `upTo` it stops there, and costs the same however many more there are. */
export async function countRows(db: Database, rows: SQLWrapper, upTo?: number): Promise<number> {
  const counted = sql`select count(*)::integer as total from (select from ${rows} found limit ${upTo ?? null}) counted`;
  return only(await rowsOf<{ total: number }>(db, counted)).total;
}
