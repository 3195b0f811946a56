import { sql } from 'drizzle-orm';
import { only, rowsOf } from '@server/db/database';
import { knownMigrations } from '@server/db/migrate';
import { inMemory } from '../support/database';

export const migrationMarks = () =>
  knownMigrations().map(({ folderMillis, hash }) => `${folderMillis} ${hash}`);

export async function embeddedPostgres() {
  const database = await inMemory();
  const statement = sql`select current_setting('server_version_num')::int / 10000 as major`;
  const { major } = only(await rowsOf<{ major: number }>(database.db, statement));
  await database.close();
  return major;
}
