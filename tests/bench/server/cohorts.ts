// Searches for cohorts in the large practice, each against its unfiltered patient list.
import type { Search } from '@core/chart/cohorts/criteria';
import { query } from '../../proofs/support/postgres';
import { median, type Figure } from '../figure';
import { databaseOf } from './databases';
import { ask, type Target } from './load';
import { startProduct } from './practice';
import { BROADEST, LONGEST, OVERDUE_FOR_TSH, PAIRS, RANDOM, SEARCHES } from './searches';
import type { Call } from './work';

const [ROUNDS, SWEEP_ROUNDS, TARGET] = [41, 11, 5];

/** As many as a busy minute changes, which is the most that the server's timer leaves to a search. */
const CHANGED = 50;
const TOUCH = `update problems set version = version where id in (select id from problems order by random() limit ${CHANGED})`;

// Each call is by the next sign-in, so that none meets the request limit.
let calls = 0;

const post = (path: string, body: object): Call => ({
  method: 'POST',
  path: `/api${path}`,
  body: JSON.stringify(body),
});

async function timed(target: Target, call: Call) {
  const started = performance.now();
  const { total } = await ask(target, call, calls++);
  return { ms: performance.now() - started, total };
}

interface Timing {
  page?: number;
  times?: number;
  beforeEach?: () => Promise<unknown>;
}

async function compare(
  target: Target,
  name: string,
  search: Search,
  { page = 1, times = ROUNDS, beforeEach }: Timing = {},
): Promise<Figure> {
  const rounds = [];
  while (rounds.length < times) {
    const list = await timed(target, post('/patients/query/nextPageToken', {}));
    await beforeEach?.();
    rounds.push({ list, cohort: await timed(target, post('/cohorts/query', { search, page })) });
  }
  const [list, cohort] = (['list', 'cohort'] as const).map((call) =>
    median(rounds.map((round) => round[call].ms)),
  );
  const detail = `${cohort!.toFixed(0)} against ${list!.toFixed(1)} ms; ${String(rounds[0]!.cohort.total)} found`;
  return { name, value: cohort! / list!, unit: 'times the patient list', atMost: TARGET, detail };
}

async function sweep(target: Target, what: string, searches: Search[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const search of searches)
    figures.push(await compare(target, what, search, { times: SWEEP_ROUNDS }));
  figures.sort((a, b) => a.value - b.value);
  return [
    { ...figures[figures.length >> 1]!, name: `The median of ${figures.length} ${what}` },
    { ...figures.at(-1)!, name: `The slowest of ${figures.length} ${what}` },
  ];
}

export async function run(): Promise<Figure[]> {
  const url = await databaseOf('large');
  // One patient in a hundred, and only for now, since other benchmarks write to every chart.
  await query(
    url,
    `update care_links set withheld = '{labs,medication-statements,medical-history}' where abs(hashtext(id::text)) % 100 = 0`,
  );
  await query(url, 'vacuum analyze care_links');
  const product = await startProduct(url);
  try {
    const figures: Figure[] = [];
    for (const [name, search] of Object.entries(SEARCHES))
      figures.push(await compare(product, name, search));
    return [
      ...figures,
      ...(await sweep(product, 'pairs of criteria', PAIRS)),
      ...(await sweep(product, 'random searches', RANDOM)),
      await compare(product, 'The longest search that is allowed', LONGEST),
      await compare(product, 'The last page of everyone', BROADEST, { page: 2500 }),
      await compare(
        product,
        `The first search, just after ${CHANGED} patients changed`,
        OVERDUE_FOR_TSH,
        {
          beforeEach: () => query(url, TOUCH),
        },
      ),
      { name: 'A search just after a start', value: product.secondsToSearch, unit: 's' },
    ];
  } finally {
    await query(url, `update care_links set withheld = '{}' where withheld <> '{}'`);
    await product.server.dispose();
  }
}
