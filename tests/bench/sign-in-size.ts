// The JavaScript that a browser downloads to show the sign-in page, as the server sends it.
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../support/chromium';
import { startServer } from '../support/server-process';

const BUDGET_KB = 170;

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
  process.stdout.write(
    `Sign-in page: ${kilobytes.toFixed(1)} kB of gzipped JavaScript (budget ${BUDGET_KB} kB, files: ${sizes.length})\n`,
  );
  if (kilobytes === 0 || kilobytes > BUDGET_KB) process.exitCode = 1;
} finally {
  await browser.close();
  await server.dispose();
}
