// `inspect` on a large Apple Health export, against the XML parser doing nothing with the same file.
import { execFile } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { WearablePreview } from '@core/imports/wearables/preview';
import { temporaryFolder } from '../support/server-process';
import { STEPS_A_DAY, writeAppleExport } from './apple-export';

const MEGABYTES = Number(process.env.BENCH_MEGABYTES ?? 1024);
const MOST_TIMES_BARE = 1.5;
const MOST_MEMORY_MB = 400;

const BARE_PASS = `
  const parser = new (require('saxes').SaxesParser)();
  parser.on('opentag', () => {});
  fs.createReadStream(process.argv[1], 'utf8').on('data', (text) => parser.write(text)).on('end', () => parser.close());`;

const folder = temporaryFolder();

async function measure(name: string, ...args: string[]) {
  const report = join(folder, `${name}.json`);
  const reporter = `import fs from 'node:fs'; process.on('exit', () => fs.writeFileSync(${JSON.stringify(report)}, JSON.stringify(process.resourceUsage())));`;
  const started = performance.now();
  const { stdout: output } = await promisify(execFile)(
    process.execPath,
    ['--import', `data:text/javascript,${encodeURIComponent(reporter)}`, ...args],
    { maxBuffer: 2 ** 28 },
  );
  const wall = (performance.now() - started) / 1000;
  const usage: NodeJS.ResourceUsage = JSON.parse(readFileSync(report, 'utf8'));
  const cpu = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  const memory = usage.maxRSS / 1024;
  const text = `${wall.toFixed(1)} s, ${cpu.toFixed(1)} s of CPU, ${memory.toFixed(0)} MB`;
  return { output, wall, cpu, memory, text };
}

try {
  const path = join(folder, 'export.xml');
  const dayCount = writeAppleExport(path, MEGABYTES * 2 ** 20);
  // Side by side, so that other work on the machine slows both alike.
  const [bare, read] = await Promise.all([
    measure('bare', '--input-type=commonjs', '-e', BARE_PASS, path),
    measure('inspect', 'dist/server/main.js', 'inspect', path),
  ]);

  const { days, metrics }: WearablePreview = JSON.parse(read.output);
  const rightDays = days.filter(({ metric, value }) => metric === 'steps' && value === STEPS_A_DAY);
  if (rightDays.length !== dayCount) throw new Error('The export was misread');

  const readings = metrics.reduce((sum, { count }) => sum + count, 0).toLocaleString('en-US');
  const [byWall, byCpu] = [read.wall / bare.wall, read.cpu / bare.cpu];
  process.stdout.write(
    `Apple Health export of ${MEGABYTES} MB, ${readings} readings\n` +
      `  saxes alone: ${bare.text}\n  inspect:     ${read.text} (budget ${MOST_MEMORY_MB} MB)\n` +
      `  ratio:       ${byWall.toFixed(2)} by the clock, ${byCpu.toFixed(2)} by CPU (budget ${MOST_TIMES_BARE})\n`,
  );
  // CPU time is held to the budget, because the clock also counts waiting for a core.
  if (byCpu > MOST_TIMES_BARE || read.memory >= MOST_MEMORY_MB) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
