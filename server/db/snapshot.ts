import { is, sql } from 'drizzle-orm';
import { NodePgDatabase } from 'drizzle-orm/node-postgres';
import type { Database } from './database';
import { allowLongPauses } from './time-limits';

/** The embedded database has one connection, so a long transaction would stop everything else. */
export function hasSnapshots(db: Database): boolean {
  return is(db, NodePgDatabase);
}

/** For a long read that is paced by its reader. Where there are snapshots, all of it sees one moment. */
export async function* inSnapshot<Item>(
  outer: Database,
  read: (db: Database) => AsyncIterable<Item>,
): AsyncGenerator<Item> {
  if (!hasSnapshots(outer)) {
    yield* read(outer);
    return;
  }
  let end = (): void => undefined;
  let ended: Promise<unknown> = Promise.resolve();
  const snapshot = await new Promise<Database>((resolve, reject) => {
    ended = outer
      .transaction(
        async (db) => {
          await allowLongPauses(db);
          // The first statement that reads is the one that fixes the moment.
          await db.execute(sql`select`);
          resolve(db);
          await new Promise<void>((done) => (end = done));
        },
        { isolationLevel: 'repeatable read', accessMode: 'read only' },
      )
      .catch(reject);
  });
  try {
    yield* read(snapshot);
  } finally {
    end();
    await ended;
  }
}
