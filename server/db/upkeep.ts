import { sql } from 'drizzle-orm';
import { rowsOf, type Database } from './database';

/**
 * For the embedded database, which has no autovacuum. Without this it never reuses the space of old
 * rows, and plans each statement as if the tables were as small as on the first day.
 */
export async function tidyGrownTables(db: Database): Promise<void> {
  const grown = await rowsOf<{ name: string }>(
    db,
    sql`select relname as name from pg_class
        where relkind = 'r' and relnamespace = current_schema()::regnamespace
          and pg_relation_size(oid) / current_setting('block_size')::integer > 10 + case
            -- Building an index sets relpages too, and takes no statistics.
            when exists (select from pg_statistic where starelid = pg_class.oid) then relpages * 1.2
            else 0 end`,
  );
  for (const { name } of grown) await db.execute(sql`vacuum analyze ${sql.identifier(name)}`);
}
