import { text } from 'node:stream/consumers';
import { getTableName, sql } from 'drizzle-orm';
import { rowsOf, type Database } from '../db/database';
import { looseFiles } from '../db/schema/accounts';
import { changedPatients } from '../db/schema/changed-patients';
import { entryOf, type Entry } from './archive';

// By the database's own catalogue and not by the schema, so that a backup from an older version loads too.

const ROWS_AT_ONCE = 1000;
const ENTRY = /^tables\/(\w+)\/\d+\.json$/;

// A restored database did not store those files, and must never remove them. Nor did it run those transactions.
const NOT_CARRIED: string[] = [looseFiles, changedPatients].map(getTableName);

async function tableNames(db: Database): Promise<string[]> {
  const tables = await rowsOf<{ name: string }>(
    db,
    sql`select tablename as name from pg_tables where schemaname = current_schema() order by 1`,
  );
  return tables.map(({ name }) => name);
}

/** Call inside one transaction, so that all tables are from the same moment. */
export async function* dumpTables(db: Database): AsyncGenerator<Entry> {
  for (const name of await tableNames(db)) {
    if (NOT_CARRIED.includes(name)) continue;
    await db.execute(
      sql`declare dump no scroll cursor for select row_to_json(each_row)::text as json from ${sql.identifier(name)} each_row`,
    );
    for (let part = 1; ; part++) {
      const rows = await rowsOf<{ json: string }>(db, sql.raw(`fetch ${ROWS_AT_ONCE} from dump`));
      if (rows.length === 0) break;
      yield entryOf(`tables/${name}/${part}.json`, `[${rows.map(({ json }) => json).join(',\n')}]`);
    }
    await db.execute(sql`close dump`);
  }
}

/** Rows refer to each other in any order, so the references are checked once all are in. */
export async function withoutReferences(db: Database, load: () => Promise<void>): Promise<void> {
  const references = await rowsOf<{ table: string; name: string; definition: string }>(
    db,
    sql`select relname as table, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
        from pg_constraint join pg_class on pg_class.oid = conrelid
        where contype = 'f' and connamespace = current_schema()::regnamespace`,
  );
  for (const { table, name } of references)
    await db.execute(
      sql`alter table ${sql.identifier(table)} drop constraint ${sql.identifier(name)}`,
    );
  await load();
  for (const { table, name, definition } of references)
    await db.execute(
      sql`alter table ${sql.identifier(table)} add constraint ${sql.identifier(name)} ${sql.raw(definition)}`,
    );
}

/** What a trigger would write is in the backup too. */
export async function withoutTriggers(db: Database, load: () => Promise<void>): Promise<void> {
  const tables = await tableNames(db);
  for (const name of tables)
    await db.execute(sql`alter table ${sql.identifier(name)} disable trigger user`);
  await load();
  for (const name of tables)
    await db.execute(sql`alter table ${sql.identifier(name)} enable trigger user`);
}

async function advanceCounters(db: Database): Promise<void> {
  const counters = await rowsOf<{ table: string; column: string }>(
    db,
    sql`select table_name as table, column_name as column from information_schema.columns
        where table_schema = current_schema() and is_identity = 'YES'`,
  );
  for (const { table, column } of counters) {
    await db.execute(
      sql`select setval(pg_get_serial_sequence(${table}, ${column}), max(${sql.identifier(column)})) from ${sql.identifier(table)}`,
    );
  }
}

async function insertRows(db: Database, entries: AsyncIterable<Entry>): Promise<void> {
  for await (const { name, chunks } of entries) {
    const [, table] = ENTRY.exec(name) ?? [];
    if (!table) continue;
    await db.execute(
      sql`insert into ${sql.identifier(table)} overriding system value
          select * from json_populate_recordset(null::${sql.identifier(table)}, ${await text(chunks)}::text::json)`,
    );
  }
}

/** Into empty tables, all or nothing. Entries that are no table's are passed over. */
export function loadTables(outer: Database, entries: AsyncIterable<Entry>): Promise<void> {
  return outer.transaction(async (db) => {
    await withoutReferences(db, () => withoutTriggers(db, () => insertRows(db, entries)));
    await advanceCounters(db);
    // Without statistics, the first requests would be planned as if the tables were empty.
    await db.execute(sql`analyze`);
  });
}
