import { drizzle } from 'drizzle-orm/node-postgres';

import pg from 'pg';
import { SESSION_SETTINGS, type OpenDatabase } from './database';
import { migrate } from './migrate';

// Any number will do, as long as every process uses the same one.
const MIGRATION_LOCK = 7_466_001;

export async function openPostgres(
  url: string,
  onError: (error: Error) => void,
  migrations?: number,
): Promise<OpenDatabase> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    // The pool waits for this before it hands the connection out.
    onConnect: (client): unknown => client.query(SESSION_SETTINGS),
  });
  // Without listeners, a connection that the database drops would end the process.
  pool.on('error', onError);
  pool.on('connect', (client) => client.on('error', onError));

  const client = await pool.connect();
  try {
    await client.query('select pg_advisory_lock($1)', [MIGRATION_LOCK]);
    await migrate(drizzle({ client }), migrations);
  } finally {
    // Closing the connection releases the lock, whatever happened.
    client.release(true);
  }
  return { db: drizzle({ client: pool, casing: 'snake_case' }), close: () => pool.end() };
}
