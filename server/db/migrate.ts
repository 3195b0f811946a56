import { sql } from 'drizzle-orm';
import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import { MIGRATIONS_FOLDER } from '../config/package-paths';
import { StartupError } from '../config/startup-error';
import { rowsOf, type Database } from './database';

export function knownMigrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder: MIGRATIONS_FOLDER });
}

/**
 * Runs those that have not run, all or none. Drizzle's own migrator, whose table this keeps, can
 * neither stop part-way for a restore nor notice a database that is ahead of the code.
 */
export function migrate(outer: Database, upTo?: number): Promise<void> {
  const known = knownMigrations();
  return outer.transaction(async (db) => {
    await db.execute(sql`create schema if not exists drizzle`);
    await db.execute(
      sql`create table if not exists drizzle.__drizzle_migrations (id serial primary key, hash text not null, created_at bigint)`,
    );
    const done = await rowsOf<{ at: string }>(
      db,
      sql`select created_at::text as at from drizzle.__drizzle_migrations order by id`,
    );
    if (done.some(({ at }, index) => at !== String(known[index]?.folderMillis)))
      throw new StartupError(
        'This database was written by a newer or different version of Throughline: upgrade, or restore a backup into an empty one.',
      );
    if (done.length > (upTo ?? Infinity))
      throw new StartupError(
        'This database has been started before, and the backup is of an earlier version: use a new, empty one.',
      );

    for (const { sql: statements, hash, folderMillis } of known.slice(done.length, upTo)) {
      for (const statement of statements) await db.execute(sql.raw(statement));
      await db.execute(
        sql`insert into drizzle.__drizzle_migrations (hash, created_at) values (${hash}, ${folderMillis})`,
      );
    }
  });
}
