// The JavaScript that a browser downloads to show the sign-in page, as the server sends it.
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../support/chromium';
import { startServer } from '../support/server-process';
import type { Figure } from './figure';

const BUDGET_KB = 170;

export async function run(): Promise<Figure[]> {
  const server = await startServer();
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    const sizes: Promise<number>[] = [];
    page.on('response', (response) => {
      if (!response.headers()['content-type']?.includes('javascript')) return;
      sizes.push(
        response
          .request()
          .sizes()
          .then(({ responseBodySize }) => responseBodySize),
      );
    });
    await page.goto(`${server.url}/login`, { waitUntil: 'networkidle' });
    await page.getByRole('button', { name: 'Log In' }).waitFor();

    const kilobytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000;
    if (kilobytes === 0) throw new Error('The page loaded no JavaScript');
    return [
      {
        name: 'Sign-in page JavaScript, gzipped',
        value: kilobytes,
        unit: 'kB',
        atMost: BUDGET_KB,
        detail: `${sizes.length} files`,
      },
    ];
  } finally {
    await browser.close();
    await server.dispose();
  }
}
