// `inspect` on a lab file of each format, and on one of ten times the size.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../support/server-process';
import type { Figure } from './figure';
import { aLabExport, FORMATS } from './lab-exports';
import { measureProcess } from './measure-process';

/** The larger file's size in MB. Each holds about a hundred thousand results. */
const SIZES = [
  ['CSV', 5],
  ['HL7', 5],
  ['FHIR', 49],
  ['C-CDA', 49],
] as const;

/** Linear is 10, and quadratic 100. The timing of garbage collection moves a small file's figures. */
const MOST_TIMES = 15;

async function inspect(folder: string, format: keyof typeof FORMATS, megabytes: number) {
  const [path, report] = [join(folder, 'results'), join(folder, 'usage.json')];
  const { text, count } = aLabExport(FORMATS[format], megabytes * 2 ** 20);
  writeFileSync(path, text);
  const { output, ...used } = await measureProcess(report, 'dist/server/main.js', 'inspect', path);
  if (output.match(/"referenceRange": "/g)?.length !== count)
    throw new Error(`The ${format} file was misread`);
  return used;
}

export async function run(): Promise<Figure[]> {
  const folder = temporaryFolder();
  try {
    const figures: Figure[] = [];
    for (const [format, size] of SIZES) {
      // Starting the command costs the same at any size, and would flatter the ratios.
      const start = await inspect(folder, format, 0.001);
      const small = await inspect(folder, format, size / 10);
      const large = await inspect(folder, format, size);
      for (const measure of ['cpu', 'memory'] as const) {
        figures.push({
          name: `${format}, ${size} MB against ${size / 10} MB`,
          value: (large[measure] - start[measure]) / (small[measure] - start[measure]),
          unit: `times the ${measure === 'cpu' ? 'CPU' : measure}`,
          atMost: MOST_TIMES,
          detail: `${large.text} against ${small.text}; to start, ${start.text}`,
        });
      }
    }
    return figures;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
