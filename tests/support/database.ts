import { createHash, randomUUID } from 'node:crypto';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import type { OpenDatabase } from '@server/db/database';
import { knownMigrations } from '@server/db/migrate';
import { extensions, openEmbedded } from '@server/db/open-embedded';
import { openPostgres } from '@server/db/open-postgres';
import { cached, emptyCluster } from './clusters';

const serverUrl = process.env.TEST_DATABASE_URL;

export const isPostgres = Boolean(serverUrl);

// A server may have any zone and date style. In 1900 this one's offset even had seconds.
const ODD_ZONE = 'Asia/Kolkata';
const ODD_STYLE = 'SQL, DMY';

async function migratedCluster(): Promise<Blob> {
  const path = await cached(JSON.stringify(knownMigrations()), async (file) => {
    const folder = `${file}.folder`;
    await cp(await emptyCluster(), folder, { recursive: true });
    const client = await PGlite.create(folder, { extensions });
    await openEmbedded(client);
    // The templates are two thirds of the files, and nothing here makes another database.
    for (const name of ['template0', 'template1']) {
      await client.exec(`alter database ${name} is_template false`);
      await client.exec(`drop database ${name}`);
    }
    await client.exec('checkpoint');
    await writeFile(file, (await client.dumpDataDir('none')).stream());
    await client.close();
    await rm(folder, { recursive: true });
  });
  return new Blob([await readFile(path)]);
}

export async function inMemory(): Promise<OpenDatabase> {
  const client = await PGlite.create({ loadDataDir: await migratedCluster(), extensions });
  await client.exec(`set time zone '${ODD_ZONE}'; set datestyle to '${ODD_STYLE}'`);
  return openEmbedded(client);
}

const urlOf = (adminUrl: string, name: string) =>
  Object.assign(new URL(adminUrl), { pathname: `/${name}` }).href;

/** The name of a migrated database to copy. It stays on the server, one for each set of migrations. */
async function migratedTemplate(admin: pg.Client, adminUrl: string): Promise<string> {
  const key = createHash('sha256').update(JSON.stringify(knownMigrations())).digest('hex');
  const name = `throughline_template_${key.slice(0, 16)}`;
  await admin.query('select pg_advisory_lock(hashtext($1))', [name]);
  const { rowCount } = await admin.query('select from pg_database where datname = $1', [name]);
  if (rowCount === 0) {
    await admin.query(`drop database if exists ${name}_partial`);
    await admin.query(`create database ${name}_partial`);
    await (await openPostgres(urlOf(adminUrl, `${name}_partial`), console.error)).close();
    await admin.query(`alter database ${name}_partial rename to ${name}`);
  }
  await admin.query('select pg_advisory_unlock_all()');
  return name;
}

async function onServer(adminUrl: string): Promise<OpenDatabase> {
  const admin = new pg.Client(adminUrl);
  const name = `throughline_test_${randomUUID().replaceAll('-', '')}`;
  await admin.connect();
  await admin.query(`create database ${name} template ${await migratedTemplate(admin, adminUrl)}`);
  await admin.query(`alter database ${name} set timezone to '${ODD_ZONE}'`);
  await admin.query(`alter database ${name} set datestyle to '${ODD_STYLE}'`);

  const opened = await openPostgres(urlOf(adminUrl, name), console.error);
  return {
    db: opened.db,
    async close() {
      await opened.close();
      await admin.query(`drop database ${name}`);
      await admin.end();
    },
  };
}

/** A new, migrated database: PGlite in memory, or one on the server at TEST_DATABASE_URL. */
export function openTestDatabase(): Promise<OpenDatabase> {
  return serverUrl ? onServer(serverUrl) : inMemory();
}
