// Searches for cohorts in the large practice, each against its unfiltered patient list.
import type { Search } from '@core/chart/cohorts/criteria';
import { query } from '../../proofs/support/postgres';
import { median, type Figure } from '../figure';
import { databaseOf } from './databases';
import { ask, type Target } from './load';
import { startProduct } from './practice';
import { SEARCHES } from './searches';
import type { Call } from './work';

const ROUNDS = 41;

const post = (path: string, body: object): Call => ({
  method: 'POST',
  path: `/api${path}`,
  body: JSON.stringify(body),
});

async function timed(target: Target, call: Call) {
  const started = performance.now();
  const { total } = await ask(target, call);
  return { ms: performance.now() - started, total };
}

async function compare(target: Target, name: string, search: Search): Promise<Figure> {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const list = await timed(target, post('/patients/query/nextPageToken', {}));
    rounds.push({ list, cohort: await timed(target, post('/cohorts/query', { search })) });
  }
  const [list, cohort] = (['list', 'cohort'] as const).map((call) =>
    median(rounds.map((round) => round[call].ms)),
  );
  const detail = `${cohort!.toFixed(0)} against ${list!.toFixed(1)} ms; ${String(rounds[0]!.cohort.total)} found`;
  return { name, value: cohort! / list!, unit: 'times the patient list', atMost: 5, detail };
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
    return figures;
  } finally {
    await query(url, `update care_links set withheld = '{}' where withheld <> '{}'`);
    await product.server.dispose();
  }
}
