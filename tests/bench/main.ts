// Runs the benchmarks that are named as arguments, or all of them. Fails if a target is missed.
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { describeFigure, isMet, type Figure } from './figure';
import { stopPostgres } from './server/databases';

const BENCHMARKS = new Map<string, () => Promise<{ run(): Promise<Figure[]> }>>([
  // First, since a child's peak memory starts from that of this process.
  ['apple-health', () => import('./apple-health')],
  ['lab-files', () => import('./lab-files')],
  ['trial-verdicts', () => import('./trial-verdicts')],
  ['large-files', () => import('./server/large-files')],
  ['large-files-s3', async () => ({ run: (await import('./server/large-files')).runWithS3 })],
  ['move-in', () => import('./server/move-in')],
  ['throughput', () => import('./server/throughput')],
  ['scale', () => import('./server/scale')],
  ['cohorts', () => import('./server/cohorts')],
  ['large-patient', () => import('./server/large-patient')],
  ['practice-export', () => import('./server/practice-export')],
  ['endurance', () => import('./server/endurance')],
  ['embedded', () => import('./server/embedded')],
  ['sign-in', () => import('./browser/sign-in-size')],
  ['open-chart', () => import('./browser/open-chart')],
  ['lighthouse', () => import('./browser/lighthouse')],
  ['long-tasks', () => import('./browser/long-tasks')],
]);

const named = process.argv.slice(2);
const unknown = named.find((name) => !BENCHMARKS.has(name));
if (unknown) {
  process.stderr.write(
    `There is no benchmark ${unknown}. Choose from: ${[...BENCHMARKS.keys()].join(', ')}\n`,
  );
  process.exit(1);
}

const machine = { node: process.version, cores: cpus().length, processor: cpus()[0]?.model };
const results: Record<string, (Figure & { isMet: boolean })[]> = {};

async function measure(name: string, load: () => Promise<{ run(): Promise<Figure[]> }>) {
  process.stdout.write(`\n${name}\n`);
  const figures = await (await load()).run();
  for (const figure of figures) process.stdout.write(`${describeFigure(figure)}\n`);
  if (!figures.every(isMet)) process.exitCode = 1;

  results[name] = figures.map((figure) => ({ ...figure, isMet: isMet(figure) }));
  const report = { measuredAt: new Date(), machine, results };
  writeFileSync('bench-results.json', `${JSON.stringify(report, null, 2)}\n`);
}

// PostgreSQL would outlive this process, with 10 GB of files.
process.once('SIGINT', () => void stopPostgres().finally(() => process.exit(130)));
try {
  for (const [name, load] of BENCHMARKS)
    if (named.length === 0 || named.includes(name)) await measure(name, load);
} finally {
  await stopPostgres();
}
