import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { SESSION_SETTINGS, type Database, type OpenDatabase } from './database';
import { migrate } from './migrate';
import { databaseAway } from './outage';

// Any number will do, as long as every process uses the same one.
const MIGRATION_LOCK = 7_466_001;

/**
 * Drizzle never gives a connection back if `begin` fails on it, so a few restarts of PostgreSQL would
 * empty the pool for good. Here a transaction's connection is taken and given back around it.
 */
function onPool(pool: pg.Pool): Database {
  const db: Database = drizzle({ client: pool, casing: 'snake_case' });
  // Kept, because each works out the columns' names afresh.
  const byClient = new WeakMap<pg.PoolClient, Database>();
  db.transaction = async (work, config) => {
    const client = await pool.connect().catch((error: unknown) => {
      throw databaseAway(error);
    });
    try {
      const own = byClient.get(client) ?? drizzle({ client, casing: 'snake_case' });
      byClient.set(client, own);
      return await own.transaction(work, config);
    } finally {
      client.release();
    }
  };
  return db;
}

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
  return { db: onPool(pool), close: () => pool.end() };
}
