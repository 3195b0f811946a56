// Lighthouse's default run (a mid-range phone on slow 4G, simulated, with an empty cache) on the demo.
import { execFile } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium, type Page } from '@playwright/test';
import * as z from 'zod';
import { installTool, npmInstall } from '../../../scripts/install-tool.js';
import { chromiumOptions } from '../../support/chromium';
import { startServer, temporaryFolder } from '../../support/server-process';
import { median, type Figure } from '../figure';
import { chartLink, signIn } from './demo';

const RUNS = 5;

const METRICS = {
  FCP: 'first-contentful-paint',
  LCP: 'largest-contentful-paint',
  TBT: 'total-blocking-time',
  CLS: 'cumulative-layout-shift',
};

const category = z.object({ score: z.number() });
const report = z.object({
  finalDisplayedUrl: z.string(),
  categories: z.object({ performance: category, accessibility: category }),
  audits: z.record(z.string(), z.object({ numericValue: z.number().optional() })),
});
type Report = z.output<typeof report>;

/** Each gets the browser ready, and gives the address to measure. */
const PAGES: Record<string, (page: Page, url: string) => Promise<string>> = {
  'sign-in': (_, url) => Promise.resolve(`${url}/login`),
  'public booking': (_, url) => Promise.resolve(`${url}/book/juniper-hill`),
  async 'patient home'(page, url) {
    await signIn(page, url, 'patient');
    return `${url}/`;
  },
  async chart(page, url) {
    await signIn(page, url, 'clinician');
    await page.goto(`${url}/patients`);
    return `${url}${await chartLink(page).getAttribute('href')}`;
  },
};

async function audit(tool: string, port: string, address: string): Promise<Report> {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [
      join(tool, 'node_modules/lighthouse/cli/index.js'),
      address,
      `--port=${port}`,
      '--only-categories=performance,accessibility',
      '--no-enable-error-reporting',
      '--disable-full-page-screenshot',
      '--output=json',
      '--quiet',
    ],
    { maxBuffer: 100_000_000 },
  );
  const result = report.parse(JSON.parse(stdout));
  if (result.finalDisplayedUrl !== address)
    throw new Error(`Lighthouse was led from ${address} to ${result.finalDisplayedUrl}`);
  return result;
}

function figuresOf(name: string, reports: Report[]): Figure[] {
  const scores = (key: keyof Report['categories']): number[] =>
    reports.map(({ categories }) => Math.round(categories[key].score * 100));
  const metrics = Object.entries(METRICS).map(([label, id]) => {
    const value = median(reports.map(({ audits }) => audits[id]?.numericValue ?? NaN));
    return `${label} ${label === 'CLS' ? value.toFixed(3) : `${Math.round(value)} ms`}`;
  });
  return [
    {
      name: `Lighthouse performance, ${name}`,
      value: median(scores('performance')),
      atLeast: 90,
      detail: `median of ${scores('performance').join(', ')}; ${metrics.join(', ')}`,
    },
    {
      name: `Lighthouse accessibility, ${name}`,
      value: Math.min(...scores('accessibility')),
      atLeast: 100,
    },
  ];
}

export async function run(): Promise<Figure[]> {
  const tool = installTool('lighthouse', npmInstall('lighthouse@12.2.3'));
  const server = await startServer({ command: 'demo' });
  const figures: Figure[] = [];
  try {
    for (const [name, prepare] of Object.entries(PAGES)) {
      // Lighthouse opens its tabs in the default profile. It empties the cache, but not the session.
      const profile = temporaryFolder();
      const { executablePath, args } = chromiumOptions();
      const browser = await chromium.launchPersistentContext(profile, {
        executablePath,
        args: [...args, '--remote-debugging-port=0'],
        viewport: null,
      });
      try {
        const page = await browser.newPage();
        const address = await prepare(page, server.url);
        await page.close();
        const [port = ''] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
        const reports: Report[] = [];
        while (reports.length < RUNS) reports.push(await audit(tool, port, address));
        figures.push(...figuresOf(name, reports));
      } finally {
        await browser.close();
        rmSync(profile, { recursive: true, force: true });
      }
    }
    return figures;
  } finally {
    await server.dispose();
  }
}
