// Notes what the product's handlers send to the database and answer, for the floor to replay.
import { drizzle } from 'drizzle-orm/node-postgres';
import { createServices } from '@server/cli/create-services';
import { readSettings } from '@server/config/settings';
import { openPostgres } from '@server/db/open-postgres';
import type { Route } from '@server/http/route';
import { createSite } from '@server/http/site';
import { allRoutes } from '@server/modules/all-routes';
import { createLogger } from '@server/services/log';
import { temporaryFolder } from '../../support/server-process';
import type { Recording, Recordings } from './floor/replay';
import { requestOf } from './load';
import { SECRET_KEY, type Practice } from './practice';
import type { Work } from './work';

/** How many calls of each route are recorded. Both sides then go round them. */
export const RECORDED = 300;

const ORIGIN = 'http://127.0.0.1';

export async function recordCalls(
  databaseUrl: string,
  practice: Practice,
  works: Work[],
): Promise<Recordings> {
  const database = await openPostgres(databaseUrl, console.error);
  const { db } = database;
  let latest: Recording = { action: '', isAudited: false, statements: [], answer: null };
  const watched = drizzle(databaseUrl, {
    casing: 'snake_case',
    logger: { logQuery: (text, values) => latest.statements.push({ text, values }) },
  });
  // Only the handler is watched, since the floor has no gate.
  const routes = allRoutes('live').map((route): Route => ({
    ...route,
    async handle(call) {
      const action = route.endpoint.name;
      latest = { action, isAudited: call.entry !== undefined, statements: [], answer: null };
      return (latest.answer = await route.handle({ ...call, db: watched }));
    },
  }));
  const settings = readSettings({ SECRET_KEY, DATA_DIR: temporaryFolder() }, 'live');
  const services = createServices(db, settings, ORIGIN, createLogger());
  const site = createSite({ db, services }, routes, null);

  const recordings: Recordings = new Map();
  try {
    for (const work of works)
      for (let n = 0; n < RECORDED; n++) {
        const request = requestOf(work(practice, n), practice, n);
        if (recordings.has(request.path)) continue;
        // The second is kept, so that the floor gains as the product does from what is remembered.
        for (const _ of ['first', 'second']) {
          const response = await site.request(ORIGIN + request.path, request);
          if (!response.ok) throw new Error(`${request.path} answered ${await response.text()}`);
        }
        recordings.set(request.path, latest);
      }
    return recordings;
  } finally {
    await Promise.all([database.close(), watched.$client.end()]);
  }
}
