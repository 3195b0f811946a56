import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import type { OpenDatabase } from '@server/db/database';
import { openEmbedded } from '@server/db/open-embedded';
import { openPostgres } from '@server/db/open-postgres';

const serverUrl = process.env.TEST_DATABASE_URL;

export const isPostgres = Boolean(serverUrl);

// A server may have any zone and date style. In 1900 this one's offset even had seconds.
const ODD_ZONE = 'Asia/Kolkata';
const ODD_STYLE = 'SQL, DMY';

/** Making an empty cluster takes seconds and loading one does not, so one is kept between runs. */
async function emptyCluster(): Promise<Blob> {
  const lockFile = await readFile(new URL('../../package-lock.json', import.meta.url));
  const name = createHash('sha256').update(lockFile).digest('hex').slice(0, 16);
  const path = fileURLToPath(
    new URL(`../../node_modules/.cache/pglite/${name}.tar`, import.meta.url),
  );
  if (!existsSync(path)) {
    const client = await PGlite.create();
    const partial = `${path}.${randomUUID()}`;
    await mkdir(dirname(path), { recursive: true });
    await writeFile(partial, (await client.dumpDataDir('none')).stream());
    await rename(partial, path);
    await client.close();
  }
  return new Blob([await readFile(path)]);
}

export async function inMemory(): Promise<OpenDatabase> {
  const client = await PGlite.create({ loadDataDir: await emptyCluster() });
  await client.exec(`set time zone '${ODD_ZONE}'; set datestyle to '${ODD_STYLE}'`);
  return openEmbedded(client);
}

async function onServer(adminUrl: string): Promise<OpenDatabase> {
  const admin = new pg.Client(adminUrl);
  const name = `throughline_test_${randomUUID().replaceAll('-', '')}`;
  await admin.connect();
  await admin.query(`create database ${name}`);
  await admin.query(`alter database ${name} set timezone to '${ODD_ZONE}'`);
  await admin.query(`alter database ${name} set datestyle to '${ODD_STYLE}'`);

  const url = Object.assign(new URL(adminUrl), { pathname: `/${name}` });
  const opened = await openPostgres(url.href, console.error);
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
