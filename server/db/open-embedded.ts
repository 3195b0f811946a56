import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { SESSION_SETTINGS, type OpenDatabase } from './database';
import { migrate } from './migrate';

/** PGlite takes no lock of its own, so the caller must hold the data folder's. */
export async function openEmbedded(
  source: string | PGlite,
  migrations?: number,
): Promise<OpenDatabase> {
  const client = typeof source === 'string' ? await PGlite.create(source) : source;
  await client.exec(SESSION_SETTINGS);
  const db = drizzle({ client, casing: 'snake_case' });
  await migrate(db, migrations).catch(async (error: unknown) => {
    await client.close();
    throw error;
  });
  return { db, close: () => client.close() };
}
