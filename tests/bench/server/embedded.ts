// The usual practice on the embedded database, which runs one statement at a time.
import { join } from 'node:path';
import { openEmbedded, startEmbedded } from '@server/db/open-embedded';
import { tidyGrownTables } from '@server/db/upkeep';
import { startServer, temporaryFolder } from '../../support/server-process';
import { median, type Figure } from '../figure';
import { faultlessLoad, settle } from './load';
import { readPractice, SECRET_KEY } from './practice';
import { seed } from './seed';
import { dashboard, DAY_ROUTES, ROUTES, WHOLE_LISTS } from './work';

const STARTS = 5;

async function seededFolder() {
  const dataDir = temporaryFolder();
  const client = await startEmbedded(join(dataDir, 'database'), (cause) => {
    throw new Error(cause);
  });
  const database = await openEmbedded(client);
  process.stdout.write('Seeding the usual practice…\n');
  await seed(database.db, 'usual');
  // As the server would have done while the practice grew.
  await tidyGrownTables(database.db);
  const practice = await readPractice(database.db);
  await database.close();
  return { dataDir, practice };
}

export async function run(): Promise<Figure[]> {
  const { dataDir, practice } = await seededFolder();
  const server = await startServer({ dataDir, env: { SECRET_KEY } });
  try {
    const starts: number[] = [];
    while (starts.length < STARTS) {
      await server.stop();
      const started = performance.now();
      await server.restart();
      starts.push((performance.now() - started) / 1000);
    }

    const figures: Figure[] = [{ name: 'Time to start', value: median(starts), unit: 's' }];
    const target = { url: server.url, practice };
    await settle(target);
    for (const [name, work] of Object.entries({
      ...ROUTES,
      ...DAY_ROUTES,
      'The dashboard': dashboard,
      ...WHOLE_LISTS,
    })) {
      await faultlessLoad(target, work, { connections: 1, seconds: 1 });
      const alone = await faultlessLoad(target, work, { connections: 1, seconds: 3 });
      const busy = await faultlessLoad(target, work, { connections: 16, seconds: 3 });
      const detail = `${busy.p95.toFixed(0)} ms at 16 connections`;
      figures.push({ name: `${name}, p95`, value: alone.p95, unit: 'ms', detail });
    }
    return figures;
  } finally {
    await server.dispose();
  }
}
