import { Socket } from 'node:net';
import { sql } from 'drizzle-orm';
import type pg from 'pg';
import type { Database } from './database';

/** For a server's connections, so that whatever stalls is answered within 15 seconds. */
const USUAL = { lockMs: 5000, statementMs: 10_000, silenceMs: 12_000 };
const LONG_MS = 15 * 60_000;

export const TIME_LIMITS = [
  `set lock_timeout = ${USUAL.lockMs}`,
  `set statement_timeout = ${USUAL.statementMs}`,
  // Frees the locks of a server that has itself been cut off.
  `set idle_in_transaction_session_timeout = 30000`,
].join('; ');

function socketOf({ connection: { stream } }: pg.Client): Socket | null {
  return stream instanceof Socket ? stream : null;
}

/** PostgreSQL's own limits are of no use when it cannot be heard, so a silent connection is cut. */
export function cutWhenSilent(client: pg.Client): void {
  const socket = socketOf(client);
  socket?.setTimeout(USUAL.silenceMs).on('timeout', () => {
    const { bytesRead } = socket;
    // After long work of our own, the answer may be waiting to be read.
    setImmediate(() => socket.bytesRead === bytesRead && socket.destroy());
  });
}

export function listenAsUsual(client: pg.Client): void {
  socketOf(client)?.setTimeout(USUAL.silenceMs);
}

/** By Drizzle's session, which a transaction and those nested in it share. */
export const limitedClients = new WeakMap<object, pg.Client>();

/** For the rest of a transaction that goes through years of readings or of audit entries. */
export async function allowLongStatements(db: Database): Promise<void> {
  const client = limitedClients.get(db._.session);
  if (!client) return;
  await db.execute(sql.raw(`set local statement_timeout = ${LONG_MS}`));
  socketOf(client)?.setTimeout(LONG_MS + USUAL.silenceMs);
}

/** For the rest of a transaction that also waits, between its statements, for a download to be taken. */
export async function allowLongPauses(db: Database): Promise<void> {
  await allowLongStatements(db);
  await db.execute(sql.raw(`set local idle_in_transaction_session_timeout = ${LONG_MS}`));
}
