// `inspect` on a large Apple Health export, against the XML parser doing nothing with the same file.
import { execFile } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { WearablePreview } from '@core/imports/wearables/preview';
import { temporaryFolder } from '../support/server-process';
import { STEPS_A_DAY, writeAppleExport } from './apple-export';
import type { Figure } from './figure';

const MEGABYTES = Number(process.env.BENCH_MEGABYTES ?? 1024);
const MOST_TIMES_BARE = 1.5;
const MOST_MEMORY_MB = 400;

const BARE_PASS = `
  const parser = new (require('saxes').SaxesParser)();
  parser.on('opentag', () => {});
  fs.createReadStream(process.argv[1], 'utf8').on('data', (text) => parser.write(text)).on('end', () => parser.close());`;

async function measure(report: string, ...args: string[]) {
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
  return { output, cpu, memory, text };
}

export async function run(): Promise<Figure[]> {
  const folder = temporaryFolder();
  try {
    const path = join(folder, 'export.xml');
    const dayCount = writeAppleExport(path, MEGABYTES * 2 ** 20);
    // Side by side, so that other work on the machine slows both alike.
    const [bare, read] = await Promise.all([
      measure(join(folder, 'bare.json'), '--input-type=commonjs', '-e', BARE_PASS, path),
      measure(join(folder, 'inspect.json'), 'dist/server/main.js', 'inspect', path),
    ]);

    const { days, metrics }: WearablePreview = JSON.parse(read.output);
    const rightDays = days.filter(
      ({ metric, value }) => metric === 'steps' && value === STEPS_A_DAY,
    );
    if (rightDays.length !== dayCount) throw new Error('The export was misread');

    const readings = metrics.reduce((sum, { count }) => sum + count, 0).toLocaleString('en-US');
    return [
      // CPU time is held to the target, because the clock also counts waiting for a core.
      {
        name: `Reading a ${MEGABYTES} MB Apple Health export, against saxes alone`,
        value: read.cpu / bare.cpu,
        unit: 'times the CPU',
        atMost: MOST_TIMES_BARE,
        detail: `${readings} readings; ${read.text} against ${bare.text}`,
      },
      { name: 'Memory while reading it', value: read.memory, unit: 'MB', atMost: MOST_MEMORY_MB },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
