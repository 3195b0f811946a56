import { sql } from 'drizzle-orm';
import { only, rowsOf } from '@server/db/database';
import { db } from './backend';

// These record that a request was made, whatever came of it.
const BOOKKEEPING = "'audit_entries', 'request_counts', 'attempts'";

/** Returns a count of the rows written so far, less those rolled back. Far quicker than reading every table. */
export async function countWrites() {
  for (const statement of [
    'create schema watch',
    'create table watch.writes (id serial)',
    `create function watch.note() returns trigger language plpgsql
     as 'begin insert into watch.writes default values; return null; end'`,
    `do $$ declare name text; begin
       for name in select tablename from pg_tables
         where schemaname = 'public' and tablename not in (${BOOKKEEPING})
       loop
         execute format('create trigger watched after insert or update or delete on %I
                         for each row execute function watch.note()', name);
       end loop;
     end $$`,
  ])
    await db.execute(sql.raw(statement));
  return async () =>
    only(await rowsOf<{ count: number }>(db, sql`select count(*)::integer from watch.writes`))
      .count;
}
