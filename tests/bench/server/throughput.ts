// The product against the floor, on the same database.
import { deepStrictEqual } from 'node:assert';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { build } from 'vite';
import { LIMITS } from '@core/limits';
import { median, type Figure } from '../figure';
import { copyOf } from './databases';
import type { Recordings } from './floor/replay';
import { alternate, ask, type Target } from './load';
import { startProduct } from './practice';
import { recordCalls, RECORDED } from './record-calls';
import { cohort, DAY_ROUTES, ingest, ROUTES, type Work } from './work';

const FLOOR_FOLDER = 'node_modules/.cache/floor';
const COMPARED = 40;

const REPLAYED = Object.entries({ ...DAY_ROUTES, 'A cohort': cohort }).map(
  ([name, work]): [string, Work] => [name, (practice, n) => work(practice, n % RECORDED)],
);

/** Built as the product is, so that it is not slowed by being run from its sources. */
async function startFloor(databaseUrl: string, recordings: Recordings) {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    resolve: { tsconfigPaths: true },
    build: {
      ssr: 'tests/bench/server/floor/main.ts',
      outDir: FLOOR_FOLDER,
      target: 'node20',
      rolldownOptions: { output: { entryFileNames: 'main.mjs' } },
    },
  });
  const child = fork(`${FLOOR_FOLDER}/main.mjs`, [databaseUrl], {
    execArgv: [],
    serialization: 'advanced',
  });
  child.send(recordings);
  const [port] = await once(child, 'message');
  return { url: `http://127.0.0.1:${port}`, stop: () => child.kill() };
}

/** Two saves of the same answers differ in these. */
function lasting(answer: Record<string, unknown>) {
  return { ...answer, version: null, updatedAt: null, updatedBy: null };
}

async function assertSameAnswers([product, floor]: [Target, Target], work: Work) {
  for (let n = 0; n < COMPARED; n++) {
    const call = work(product.practice, n);
    const [theirs, ours] = [await ask(floor, call), await ask(product, call)];
    deepStrictEqual(Object.keys(theirs).sort(), Object.keys(ours).sort());
    deepStrictEqual(lasting(theirs), lasting(ours));
  }
}

export async function run(): Promise<Figure[]> {
  const database = await copyOf('usual');
  const product = await startProduct(database.url);
  const replayed = REPLAYED.map(([, work]) => work);
  const recordings = await recordCalls(database.url, product.practice, replayed);
  const floor = await startFloor(database.url, recordings);
  const pair: [Target, Target] = [
    { url: product.url, practice: product.practice },
    { url: floor.url, practice: product.practice },
  ];
  const figures: Figure[] = [];
  try {
    for (const work of Object.values(ROUTES)) await assertSameAnswers(pair, work);
    for (const [name, work] of [...Object.entries(ROUTES), ...REPLAYED]) {
      const { first, second, ratio } = await alternate(pair, work, 'perSecond');
      const detail = `${first.toFixed(0)} against ${second.toFixed(0)} a second`;
      figures.push({ name, value: ratio, unit: 'of the floor', atLeast: 0.7, detail });
    }
    const value = median(figures.map((figure) => figure.value));
    figures.push({ name: 'The median route', value, unit: 'of the floor', atLeast: 0.8 });

    const rows = LIMITS.bulkRows;
    const bulk = ingest(rows);
    for (const [n, target] of pair.entries())
      deepStrictEqual(await ask(target, bulk(product.practice, n)), { added: rows, repeated: 0 });
    // One connection, as an import sends its batches.
    const { first, second, ratio } = await alternate(pair, bulk, 'perSecond', 1);
    const detail = `${(first * rows).toFixed(0)} against ${(second * rows).toFixed(0)} values a second`;
    return [
      ...figures,
      { name: 'Bulk metric ingest', value: ratio, unit: 'of a bare insert', atLeast: 0.5, detail },
    ];
  } finally {
    floor.stop();
    await product.server.dispose();
    await database.drop();
  }
}
