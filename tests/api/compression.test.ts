import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { PUBLIC_URL, site } from '../support/backend';
import { aPractice } from '../support/people';

it('sends a large answer in gzip to those who accept it, and to nobody else', async () => {
  const { owner } = await aPractice();
  const get = (path: string, encodings: string) =>
    site.fetch(
      new Request(`${PUBLIC_URL}/api${path}`, {
        headers: {
          Authorization: `Bearer ${owner.tokens.readSession()?.customToken}`,
          'Accept-Encoding': encodings,
        },
      }),
    );

  const [packed, plain] = [
    await get('/role-management', 'gzip, br'),
    await get('/role-management', 'gzip;q=0'),
  ];
  expect(packed.headers.get('Content-Encoding')).toBe('gzip');
  expect(plain.headers.get('Content-Encoding')).toBeNull();
  expect(String(gunzipSync(await packed.arrayBuffer()))).toBe(await plain.text());
  expect((await get('/health', 'gzip')).headers.get('Content-Encoding')).toBeNull();
});
