import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { runCommand, temporaryFolder } from '../support/server-process';
import { isQuick } from './support/form';
import { aDatabase, anOwner, aServer, DATABASES } from './support/installation';
import { NO_ANSWER, startLoad, verifyAll, type Load } from './support/load';

const KILLS = isQuick ? 1 : 20;

it.for(DATABASES)(
  `loses no acknowledged write, and keeps none in part, over ${KILLS} × kill -9 on %s`,
  async (database, { annotate }) => {
    const server = await aServer({ env: await aDatabase(database) });
    const owner = await anOwner(server);
    const loads: Load[] = [];
    for (let kill = 1; kill <= KILLS; kill++) {
      const load = await startLoad(owner);
      await load.untilEach('is saved');
      // Spread over a write's length, so that the kills fall in different steps of it.
      await sleep((kill * 137) % 600);
      await Promise.all([load.stop(), server.stop('SIGKILL')]);
      expect(load.failures()).toEqual([NO_ANSWER]);

      await server.restart();
      loads.push(load);
    }
    await annotate(await verifyAll(loads));
  },
);

it.skipIf(isQuick)(
  'starts after a kill -9 while the embedded database was being made',
  async () => {
    const dataDir = temporaryFolder();
    onTestFinished(() => rmSync(dataDir, { recursive: true, force: true }));
    const first = runCommand(['serve'], { env: { DATA_DIR: dataDir } });
    // PGlite takes this file to mean a whole database, and writes it before the last ones.
    const looksWhole = () => existsSync(join(dataDir, 'database', 'PG_VERSION'));
    await expect.poll(looksWhole, { interval: 1 }).toBe(true);
    await first.stop('SIGKILL');

    expect((await anOwner(await aServer({ dataDir }))).session.context.kind).toBe('staff');
  },
);
