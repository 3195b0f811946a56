import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import pino from 'pino';
import { afterAll, afterEach, expect } from 'vitest';
import { createServices } from '@server/cli/create-services';
import { readSettings } from '@server/config/settings';
import { createSite } from '@server/http/site';
import { allRoutes } from '@server/modules/all-routes';
import { passTime, startClock } from './clock';
import { findBreach } from './contract-breach';
import { openTestDatabase } from './database';

// Importing this gives a test file the real server on a database of its own, with no socket.

export const PUBLIC_URL = 'https://clinic.example';

// First, or PGlite's own timers would be set for a moment months away.
startClock();
const database = await openTestDatabase();
export const { db } = database;
export const dataDir = await mkdtemp(join(tmpdir(), 'throughline-'));

const log = pino(
  { level: 'error', serializers: { error: pino.stdSerializers.err } },
  {
    // A 503 is what tests of an outage expect, and would drown the rest.
    write: (line) => line.includes('"status":503') || process.stdout.write(line),
  },
);
// The clock hardly moves, so a whole file's requests fall in one minute.
const SETTINGS = { DATA_DIR: dataDir, REQUESTS_PER_MINUTE: '1000000' };
const servicesFor = (env = {}) =>
  createServices(db, readSettings({ ...SETTINGS, ...env }, 'live'), PUBLIC_URL, log);
export const services = servicesFor();

const routes = allRoutes('live');
export let site = createSite({ db, services }, routes, null);

/** As if the server were started again on the same database, with these settings. */
export function restartWith(env: Record<string, string>) {
  site = createSite({ db, services: Object.assign(services, servicesFor(env)) }, routes, null);
}

/** The contract, less the demo's endpoints. */
export const SERVED = routes.map(({ endpoint }) => endpoint);

// Collected, because an error thrown here could pass for the refusal that a test expects.
const breaches: string[] = [];

/** `fetch`, for a path under /api. Each request takes one millisecond on the clock. */
export async function fetchApi(path: string, init?: RequestInit): Promise<Response> {
  passTime(1);
  const request = new Request(`${PUBLIC_URL}/api${path}`, init);
  const response = await site.fetch(request);
  const breach = await findBreach(request, response);
  if (breach) breaches.push(`The ${response.status} to ${request.method} ${path} ${breach}`);
  return response;
}

async function rowsOf<Row>(statement: string): Promise<Row[]> {
  return ((await db.execute(sql.raw(statement))) as { rows: Row[] }).rows;
}

/** Every table but those that count requests, for showing that a request changed nothing. */
export async function everythingStored() {
  const tables = await rowsOf<{ name: string }>(
    `select tablename as name from pg_tables
     where schemaname = 'public' and tablename not in ('audit_entries', 'request_counts')`,
  );
  const columns = tables.map(
    ({ name }) => `(select json_agg(t order by t::text) from ${name} t) as ${name}`,
  );
  return rowsOf(`select ${columns.join(', ')}`);
}

/** Where the table that triggers keep differs from what it stands for. */
const MISQUEUED = `select * from unreviewed_results kept full join results_to_review due using (practice_id, result_id, patient_id)
  where kept is null or due is null`;

/** Likewise for the days' sums, and for each day that a copy borrows, which must be as it was lent. */
const MISCOUNTED = `select * from (select *, coalesce(lender_id, patient_id) as holder from metric_days) kept
  full join days_of_readings due on (due.patient_id, due.metric, due.day) = (holder, kept.metric, kept.day)
  where kept.count is distinct from due.count
    or round(kept.counted_sum::numeric, 6) is distinct from round(due.counted_sum::numeric, 6)`;

const OUTDATED = `(table latest_results except table latest_of_results)
  union all (table latest_of_results except table latest_results)`;

afterEach(async () => {
  expect(breaches.splice(0)).toEqual([]);
  expect(await rowsOf(MISQUEUED)).toEqual([]);
  expect(await rowsOf(MISCOUNTED)).toEqual([]);
  expect(await rowsOf(OUTDATED)).toEqual([]);
});

afterAll(async () => {
  await database.close();
  await rm(dataDir, { recursive: true });
});
