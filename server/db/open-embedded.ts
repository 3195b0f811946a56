import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { MIGRATIONS_FOLDER } from '../config/package-paths';
import { SESSION_SETTINGS, type OpenDatabase } from './database';

/** PGlite takes no lock of its own, so the caller must hold the data folder's. */
export async function openEmbedded(source: string | PGlite): Promise<OpenDatabase> {
  const client = typeof source === 'string' ? await PGlite.create(source) : source;
  await client.exec(SESSION_SETTINGS);
  const db = drizzle({ client, casing: 'snake_case' });
  await migrate(db, { migrationsFolder: MIGRATIONS_FOLDER });
  return { db, close: () => client.close() };
}
