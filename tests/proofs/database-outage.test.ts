import { connect } from 'node:net';
import { sql } from 'drizzle-orm';
import { afterAll, expect, it } from 'vitest';
import { openPostgres } from '@server/db/open-postgres';
import { toErrorBody } from '@server/http/refusal';
import { aTcpServer } from '../support/loopback-servers';
import { isQuick } from './support/form';
import { anOwner, aServer, OWNER, signedIn, statusOf } from './support/installation';
import { startLoad, verifyAll, type Load } from './support/load';
import { startPostgres } from './support/postgres';

const RESTARTS = isQuick ? 1 : 20;

const postgres = await startPostgres();
afterAll(() => postgres.dispose());

it(`answers 503 while PostgreSQL is away, and recovers, over ${RESTARTS} × a restart under load`, async ({
  annotate,
}) => {
  const server = await aServer({ env: { DATABASE_URL: await postgres.aDatabase() } });
  const owner = await anOwner(server);
  const health = async (path = '') => (await fetch(`${server.url}/api/health${path}`)).status;
  const loads: Load[] = [];
  for (let restart = 1; restart <= RESTARTS; restart++) {
    const load = await startLoad(owner);
    await load.untilEach('is saved');

    await postgres.stop(restart % 2 ? 'immediate' : 'fast');
    await load.untilEach('fails');
    const whileAway = [
      await health('/live'),
      await health(),
      await statusOf(signedIn(server.url, OWNER)),
    ];
    await postgres.start();
    await load.untilEach('is saved');
    await load.stop();

    expect(whileAway).toEqual([200, 503, 503]);
    expect(load.failures()).toEqual([
      '503 The database is not available at the moment. Please try again in a few minutes.',
    ]);
    expect(await health()).toBe(200);
    loads.push(load);
  }
  await annotate(await verifyAll(loads));
  expect((await server.stop()).code).toBe(0);
});

it('does not run out of connections when they are cut as transactions begin', async () => {
  const url = new URL(await postgres.aDatabase());
  const port = Number(url.port);
  let isCutting = false;
  url.host = await aTcpServer((caller) => {
    const database = connect(port, '127.0.0.1').on('error', () => caller.destroy());
    caller.on('close', () => database.destroy());
    caller.on('data', (bytes) =>
      isCutting && bytes.includes('begin') ? caller.destroy() : database.write(bytes),
    );
    database.pipe(caller);
  });
  const opened = await openPostgres(url.href, () => undefined);
  const work = () =>
    opened.db
      .transaction((db) => db.execute(sql`select 1`))
      .then(
        () => 200,
        (error: unknown) => toErrorBody(error).statusCode,
      );

  isCutting = true;
  // As many as the pool holds.
  for (let cut = 0; cut < 10; cut++) expect(await work()).toBe(503);
  isCutting = false;
  expect(await work()).toBe(200);
  await opened.close();
});
