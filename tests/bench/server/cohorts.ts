// Searches for cohorts in the large practice, each against its unfiltered patient list.
import type { Search } from '@core/chart/cohorts/criteria';
import { query } from '../../proofs/support/postgres';
import { median, type Figure } from '../figure';
import { databaseOf } from './databases';
import { ask, type Target } from './load';
import { startProduct } from './practice';
import { CRITERIA, SEARCHES } from './searches';
import type { Call } from './work';

const [ROUNDS, SWEEP_ROUNDS, TARGET] = [41, 11, 5];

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

async function compare(
  target: Target,
  name: string,
  search: Search,
  times = ROUNDS,
): Promise<Figure> {
  const rounds = [];
  while (rounds.length < times) {
    const list = await timed(target, post('/patients/query/nextPageToken', {}));
    rounds.push({ list, cohort: await timed(target, post('/cohorts/query', { search })) });
  }
  const [list, cohort] = (['list', 'cohort'] as const).map((call) =>
    median(rounds.map((round) => round[call].ms)),
  );
  const detail = `${cohort!.toFixed(0)} against ${list!.toFixed(1)} ms; ${String(rounds[0]!.cohort.total)} found`;
  return { name, value: cohort! / list!, unit: 'times the patient list', atMost: TARGET, detail };
}

/** Every criterion alone, and every pair of them. */
async function sweep(target: Target): Promise<Figure[]> {
  const criteria = Object.entries(CRITERIA);
  const [alone, pairs]: [Figure[], Figure[]] = [[], []];
  for (const [index, [name, first]] of criteria.entries()) {
    alone.push(await compare(target, name, [[first]], SWEEP_ROUNDS));
    for (const [other, second] of criteria.slice(index + 1))
      pairs.push(await compare(target, `${name}, ${other}`, [[first], [second]], SWEEP_ROUNDS));
  }
  const at = (figures: Figure[], share: number, name: string): Figure => {
    const figure = figures.toSorted((a, b) => a.value - b.value)[
      Math.ceil(share * figures.length) - 1
    ]!;
    const over = `${figures.filter(({ value }) => value > TARGET).length} of ${figures.length} over the target`;
    return { ...figure, name, detail: `${figure.name}; ${figure.detail}; ${over}` };
  };
  return [
    at(alone, 1, 'The slowest criterion alone'),
    at(pairs, 0.5, 'The median pair of criteria'),
    at(pairs, 0.9, 'The pair at the 90th percentile'),
    at(pairs, 1, 'The slowest pair'),
  ];
}

export async function run(): Promise<Figure[]> {
  const url = await databaseOf('large');
  const product = await startProduct(url);
  try {
    // One patient in a hundred, and only for now, since other benchmarks write to every chart.
    await query(
      url,
      `update care_links set withheld = '{labs,medication-statements,medical-history}' where abs(hashtext(id::text)) % 100 = 0`,
    );
    await query(url, 'vacuum analyze care_links');
    const figures: Figure[] = [];
    for (const [name, search] of Object.entries(SEARCHES))
      figures.push(await compare(product, name, search));
    return [...figures, ...(await sweep(product))];
  } finally {
    await query(url, `update care_links set withheld = '{}' where withheld <> '{}'`);
    await product.server.dispose();
  }
}
