import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { webFiles } from '@server/http/web-files';
import { temporaryFolder } from '../support/server-process';

const root = temporaryFolder();
afterAll(() => rmSync(root, { recursive: true }));
mkdirSync(join(root, 'assets'));
for (const name of [
  'index.html',
  'book.html',
  'assets/a1.js',
  'assets/a1.js.gz',
  'assets/a1.js.br',
])
  writeFileSync(join(root, name), name);
const files = webFiles(root);

it.each([
  ['gzip, deflate, br', 'br', 'assets/a1.js.br'],
  ['gzip', 'gzip', 'assets/a1.js.gz'],
  ['identity', null, 'assets/a1.js'],
])('sends an asset for keeps to a browser that accepts %s', async (accepted, encoding, file) => {
  const response = await files.request('/assets/a1.js', {
    headers: { 'Accept-Encoding': accepted },
  });
  expect(await response.text()).toBe(file);
  expect(response.headers.get('Content-Encoding')).toBe(encoding);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'cache-control': 'public, max-age=31536000, immutable',
    'content-type': 'text/javascript; charset=utf-8',
    vary: 'Accept-Encoding',
  });
});

it('lets nobody keep the answer that an asset is missing', async () => {
  const { status, headers } = await files.request('/assets/b2.js');
  expect([status, headers.get('Cache-Control')]).toEqual([404, 'no-cache']);
});

it.each([
  ['/book/juniper-hill', 'book.html'],
  ['/book/my/visit', 'book.html'],
  ['/booking-matches', 'index.html'],
])('answers %s with %s', async (path, page) => {
  expect(await (await files.request(path)).text()).toBe(page);
});

it.each(['/', '/patients/7'])('has the page at %s checked on each visit', async (path) => {
  const first = await files.request(path);
  expect(first.headers.get('Cache-Control')).toBe('no-cache');
  const again = async () =>
    files.request(path, { headers: { 'If-None-Match': first.headers.get('ETag') ?? '' } });
  expect((await again()).status).toBe(304);

  writeFileSync(join(root, 'index.html'), `Upgraded for ${path}`);
  expect(await (await again()).text()).toBe(`Upgraded for ${path}`);
});
