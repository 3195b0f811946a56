// 200 users who never pause, on the large practice, for five minutes.
import { execFileSync } from 'node:child_process';
import { median, type Figure } from '../figure';
import { databaseOf } from './databases';
import { load } from './load';
import { startProduct } from './practice';
import {
  addResult,
  bookVisit,
  cohort,
  dashboard,
  DAY_ROUTES,
  ingest,
  ROUTES,
  WHOLE_LISTS,
  type Work,
} from './work';

const USERS = 200;
const MINUTES = 5;
const SAMPLES_A_MINUTE = 30;

const COMMON = Object.values({ ...ROUTES, ...DAY_ROUTES });
// One request in twenty.
const OCCASIONAL = [
  dashboard,
  cohort,
  addResult,
  bookVisit,
  ingest(100),
  ...Object.values(WHOLE_LISTS),
];

const mixed: Work = (practice, n) =>
  (n % 20 === 0 ? OCCASIONAL[(n / 20) % OCCASIONAL.length]! : COMMON[n % COMMON.length]!)(
    practice,
    n,
  );

function residentMegabytes(pid: number | undefined) {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;
}

export async function run(): Promise<Figure[]> {
  const product = await startProduct(await databaseOf('large'));
  const memory: number[] = [];
  const sampling = setInterval(
    () => memory.push(residentMegabytes(product.server.pid())),
    60_000 / SAMPLES_A_MINUTE,
  );
  try {
    const { count, p95, errors } = await load(product, mixed, {
      connections: USERS,
      seconds: MINUTES * 60,
    });
    // The first minute is the heap finding its size.
    const early = median(memory.slice(SAMPLES_A_MINUTE, 2 * SAMPLES_A_MINUTE));
    const late = median(memory.slice(-SAMPLES_A_MINUTE));
    return [
      {
        name: `Errors with ${USERS} users`,
        value: errors.length,
        atMost: 0,
        detail: errors[0] ?? `${count} requests, p95 ${p95.toFixed(0)} ms`,
      },
      { name: 'Most memory of the server', value: Math.max(...memory), unit: 'MB', atMost: 300 },
      {
        name: 'Its memory in the last minute',
        value: late / early,
        unit: 'times that of the second',
        atMost: 1.1,
        detail: `${late.toFixed(0)} against ${early.toFixed(0)} MB`,
      },
    ];
  } finally {
    clearInterval(sampling);
    await product.server.dispose();
  }
}
