import { randomUUID } from 'node:crypto';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { describe, expect, it, onTestFinished } from 'vitest';
import { entryOf, writeArchive } from '@server/backup/archive';
import { backUp, checkBackup, restore } from '@server/backup/backup';
import { rowsOf } from '@server/db/database';
import { migrate } from '@server/db/migrate';
import { files, sessions } from '@server/db/schema/accounts';
import { auditEntries } from '@server/db/schema/audit';
import { changedPatients } from '@server/db/schema/changed-patients';
import { createDiskFileStore } from '@server/services/files/disk-file-store';
import { dataDir, db, services } from '../support/backend';
import { inMemory, openTestDatabase } from '../support/database';
import { aFullRecord } from '../support/full-record';
import { aPractice } from '../support/people';

await aFullRecord(await aPractice('Ünïcode "Clinic" \\ 名'));
const source = { db, store: services.files, secret: 'the secret' };
const somewhere = () => join(dataDir, randomUUID());

async function aBackup(of = source, passphrase?: string) {
  const archive = { path: somewhere(), passphrase };
  return { archive, ...(await backUp(of, archive, new Date())) };
}

async function restoreInto(opening, archive) {
  const database = await opening;
  onTestFinished(() => database.close());
  const restored = { db: database.db, store: createDiskFileStore(somewhere()), secret: '' };
  const target = {
    open: async () => ({ db: database.db, close: async () => undefined }),
    store: restored.store,
    spool: services.spool,
    keepSecret: (secret) => (restored.secret = secret),
  };
  await restore(target, archive, await checkBackup(archive), new Date());
  return restored;
}

/** Everything but when sessions ended, and the notes of which transaction changed whom. */
async function contentsOf({ db: of, store, secret }) {
  const tables = await rowsOf(
    of,
    sql`select tablename from pg_tables where schemaname = 'public' and tablename <> 'changed_patients' order by 1`,
  );
  const contents = { secret };
  for (const { tablename } of tables) {
    const row = tablename === 'sessions' ? sql`to_jsonb(t) - 'revoked_at'` : sql`to_jsonb(t)`;
    const rows = await rowsOf(
      of,
      sql`select (${row})::text as row from ${sql.identifier(tablename)} t`,
    );
    contents[tablename] = rows.map((each) => String(each.row)).sort();
  }
  for (const { id } of await of.select().from(files))
    contents[id] = await buffer((await store.get(id)).chunks);
  contents.references = await rowsOf(
    of,
    sql`select conname from pg_constraint where contype = 'f' order by 1`,
  );
  return contents;
}

it('gives back every row and file: into the embedded database, and encrypted from there into this kind', async () => {
  const embedded = await restoreInto(inMemory(), (await aBackup()).archive);
  const { archive, kept } = await aBackup(embedded, 'a long passphrase');
  const last = await restoreInto(openTestDatabase(), archive);
  const original = await contentsOf(source);
  expect(kept).toBeGreaterThan(3);
  expect(await contentsOf(embedded)).toEqual(original);
  expect(await contentsOf(last)).toEqual(original);
  expect(await last.db.$count(changedPatients)).toBe(0);

  expect((await last.db.select().from(sessions)).every(({ revokedAt }) => revokedAt !== null)).toBe(
    true,
  );
  await last.db
    .insert(auditEntries)
    .values({ at: new Date(), action: 'next', kind: 'read', outcome: 'allowed' });
  const cut = { ...archive, path: somewhere() };
  await writeFile(cut.path, (await readFile(archive.path)).subarray(0, -9));
  await expect(checkBackup(cut)).rejects.toThrow('damaged');
  await expect(checkBackup({ path: archive.path })).rejects.toThrow('This backup is encrypted');
  await expect(checkBackup({ ...archive, passphrase: 'another passphrase' })).rejects.toThrow(
    'does not open',
  );
});

describe('is refused', async () => {
  const { archive } = await aBackup();
  const whole = await readFile(archive.path);
  const unzipped = gunzipSync(whole).toString('latin1');

  it.each([
    ['empty', Buffer.alloc(0)],
    ['something else', Buffer.from('Dear Ada')],
    ['cut short', whole.subarray(0, -9)],
    ['one bit off', whole.map((byte, index) => (index === 3000 ? byte ^ 1 : byte))],
    [
      'altered and packed again',
      gzipSync(Buffer.from(unzipped.replace('Sertraline', 'Sertralinx'), 'latin1')),
    ],
    [
      'cut between two entries',
      gzipSync(Buffer.from(unzipped.slice(0, unzipped.lastIndexOf('sha256\0')), 'latin1')),
    ],
  ])('when it is %s', async (_, bytes) => {
    const path = somewhere();
    await writeFile(path, bytes);
    await expect(checkBackup({ path })).rejects.toThrow('damaged or cut short');
  });

  it('when it is from a newer version', async () => {
    const path = somewhere();
    const manifest = { ...(await checkBackup(archive)), migrations: 9999 };
    await writeArchive(
      path,
      (async function* entries() {
        yield entryOf('manifest.json', JSON.stringify(manifest));
      })(),
    );
    await expect(checkBackup({ path })).rejects.toThrow('newer version');
  });

  it('by a database that has accounts', async () => {
    await expect(restoreInto({ db, close: () => undefined }, archive)).rejects.toThrow(
      'already has accounts',
    );
  });
});

it('leaves no file when it fails, and names a stored file that is missing', async () => {
  const before = await readdir(dataDir);
  const failing = {
    ...source,
    store: { ...source.store, get: () => Promise.reject(new Error('Down')) },
  };
  await expect(aBackup(failing)).rejects.toThrow('Down');
  expect(await readdir(dataDir)).toEqual(before);

  const [{ id }] = await db.select().from(files);
  await rm(join(dataDir, 'files', id));
  expect((await aBackup()).missing).toEqual([id]);
});

it('does not open a database that a newer version has migrated', async () => {
  await migrate(db);
  await db.execute(
    sql`insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 4102444800000)`,
  );
  await expect(migrate(db)).rejects.toThrow('newer');
});
