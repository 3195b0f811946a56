// What a click in the patient list asks of the server before the chart's summary is whole.
import { chromium } from '@playwright/test';
import { callRounds } from '../../e2e/support/call-rounds';
import { expectLoadedScreen, heading } from '../../e2e/support/steps';
import { chromiumOptions } from '../../support/chromium';
import { startServer } from '../../support/server-process';
import type { Figure } from '../figure';
import { chartLink, signIn } from './demo';

// Time for a call that the finished screen would still send.
const AFTERWARDS_MS = 1000;

export async function run(): Promise<Figure[]> {
  const server = await startServer({ command: 'demo' });
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    await signIn(page, server.url, 'clinician');
    await page.goto(`${server.url}/patients`, { waitUntil: 'networkidle' });
    const rounds = await callRounds(page, async () => {
      await chartLink(page).click();
      await heading(page, 'Latest results').waitFor();
      await expectLoadedScreen(page);
      await page.waitForTimeout(AFTERWARDS_MS);
    });
    return [
      {
        name: 'Opening a chart, rounds of API calls',
        value: rounds.length,
        atLeast: 1,
        atMost: 1,
        detail: `${rounds.map(({ length }) => length).join(' + ')} calls, no code fetched`,
      },
    ];
  } finally {
    await browser.close();
    await server.dispose();
  }
}
