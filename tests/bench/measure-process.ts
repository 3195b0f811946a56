import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';

/** Runs Node with these arguments. `report` is a scratch file, in which it leaves what it used. */
export async function measureProcess(report: string, ...args: string[]) {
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
