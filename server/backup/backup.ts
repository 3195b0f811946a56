import { isNull, sql } from 'drizzle-orm';
import * as z from 'zod/mini';
import { id } from '@core/contract/shapes';
import { StartupError } from '../config/startup-error';
import { only, rowsOf, type Database, type OpenDatabase } from '../db/database';
import { knownMigrations } from '../db/migrate';
import { files, sessions } from '../db/schema/accounts';
import { MissingFile, type FileStore } from '../services/files/file-store';
import { readArchive, writeArchive, type Entry } from './archive';
import { dumpTables, loadTables } from './tables';

/** Raise it only for a change that this version could not read, and keep reading the earlier ones. */
const FORMAT = 1;

const manifest = z.object({
  format: z.number(),
  createdAt: z.string(),
  /** How many migrations the database had been through. */
  migrations: z.number(),
  secret: z.string(),
});

type Manifest = z.output<typeof manifest>;

export interface Archive {
  path: string;
  passphrase?: string;
}

export interface Installation {
  db: Database;
  store: FileStore;
  secret: string;
}

/** Answers how many files it holds, and the ids of those that storage did not have. */
export async function backUp(
  { db: outer, store, secret }: Installation,
  { path, passphrase }: Archive,
  now: Date,
): Promise<{ kept: number; missing: string[] }> {
  const missing: string[] = [];
  async function* entriesOf(db: Database, ids: string[]): AsyncGenerator<Entry> {
    const head: Manifest = {
      format: FORMAT,
      createdAt: now.toISOString(),
      migrations: knownMigrations().length,
      secret,
    };
    yield { name: 'manifest.json', bytes: Buffer.from(JSON.stringify(head)) };
    yield* dumpTables(db);
    // A file never changes and is stored before its row, so these belong to the same moment.
    for (const fileId of ids) {
      try {
        yield { name: `files/${fileId}`, bytes: await store.get(fileId) };
      } catch (error) {
        if (!(error instanceof MissingFile)) throw error;
        missing.push(fileId);
      }
    }
  }
  return outer.transaction(
    async (db) => {
      const ids = (await db.select({ id: files.id }).from(files)).map((file) => file.id);
      await writeArchive(path, entriesOf(db, ids), passphrase);
      return { kept: ids.length - missing.length, missing };
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}

/** Reads all of it, and changes nothing. */
export async function checkBackup({ path, passphrase }: Archive): Promise<Manifest> {
  let text = 'null';
  for await (const { name, bytes } of readArchive(path, passphrase)) {
    if (name === 'manifest.json') text = new TextDecoder().decode(bytes);
  }
  const found = manifest.safeParse(JSON.parse(text)).data;
  if (!found || found.format > FORMAT || found.migrations > knownMigrations().length)
    throw new StartupError(
      'This backup was made by a newer version of Throughline: upgrade, then restore it.',
    );
  return found;
}

interface Target {
  /** Opens the database after at most that many migrations, or after all. */
  open: (migrations?: number) => Promise<OpenDatabase>;
  store: FileStore;
  /** Called once the target is known to be empty. */
  keepSecret: (secret: string) => void;
}

async function assertEmpty(db: Database): Promise<void> {
  const { count } = only(
    await rowsOf<{ count: number }>(db, sql`select count(*)::int as count from accounts`),
  );
  if (count > 0)
    throw new StartupError(
      'This database already has accounts: set DATA_DIR or DATABASE_URL to an empty one.',
    );
}

async function using<Result>(
  opening: Promise<OpenDatabase>,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const database = await opening;
  try {
    return await work(database.db);
  } finally {
    await database.close();
  }
}

/** For a backup that has passed `checkBackup`. If it fails, the database is still empty, and it can be run again. */
export async function restore(
  { open, store, keepSecret }: Target,
  archive: Archive,
  { migrations, secret }: Manifest,
  now: Date,
): Promise<void> {
  async function* storingFiles(): AsyncGenerator<Entry> {
    for await (const entry of readArchive(archive.path, archive.passphrase)) {
      const fileId = id.safeParse(/^files\/(.+)/.exec(entry.name)?.[1]).data;
      if (fileId) await store.put(fileId, entry.bytes);
      else yield entry;
    }
  }
  await using(open(migrations), async (db) => {
    await assertEmpty(db);
    keepSecret(secret);
    await loadTables(db, storingFiles());
  });
  // Some of them may have been ended since the backup was made.
  await using(open(), (db) =>
    db.update(sessions).set({ revokedAt: now }).where(isNull(sessions.revokedAt)),
  );
}
