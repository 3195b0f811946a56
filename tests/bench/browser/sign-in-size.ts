// The JavaScript that a browser downloads to show the sign-in page and the booking page, as the server sends it in gzip.
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../support/chromium';
import { startServer } from '../../support/server-process';
import type { Figure } from '../figure';

/** Asked for again, because Chromium itself is sent the smaller Brotli. */
async function gzippedSize(url: string): Promise<number> {
  const { headers } = await fetch(url, { method: 'HEAD', headers: { 'Accept-Encoding': 'gzip' } });
  if (headers.get('Content-Encoding') !== 'gzip') throw new Error(`${url} is not sent in gzip`);
  return Number(headers.get('Content-Length'));
}

/** A page whose practice does not exist loads the same one script, which holds every step of a booking. */
const PAGES = [
  { name: 'Sign-in page', path: '/login', heading: 'Log in', atMost: 150 },
  {
    name: 'Booking page',
    path: '/book/nowhere',
    heading: 'There is no online booking here',
    atMost: 170,
  },
];

export async function run(): Promise<Figure[]> {
  const server = await startServer();
  const browser = await chromium.launch(chromiumOptions());
  try {
    const figures: Figure[] = [];
    for (const { name, path, heading, atMost } of PAGES) {
      const page = await browser.newPage();
      const scripts = new Set<string>();
      page.on('response', (response) => {
        if (response.headers()['content-type']?.includes('javascript')) scripts.add(response.url());
      });
      await page.goto(server.url + path, { waitUntil: 'networkidle' });
      await page.getByRole('heading', { name: heading, exact: true }).waitFor();

      const sizes = await Promise.all([...scripts].map(gzippedSize));
      const kilobytes = sizes.reduce((sum, size) => sum + size, 0) / 1000;
      if (kilobytes === 0) throw new Error(`${path} loaded no JavaScript`);
      figures.push({
        name: `${name} JavaScript, gzipped`,
        value: kilobytes,
        unit: 'kB',
        atMost,
        detail: `${sizes.length} files`,
      });
    }
    return figures;
  } finally {
    await browser.close();
    await server.dispose();
  }
}
