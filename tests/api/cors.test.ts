import { describe, expect, it } from 'vitest';
import { PUBLIC_URL, restartWith, site } from '../support/backend';

const PREVIEW = 'https://preview.example';

async function headersOf(path: string, origin: string, method = 'GET') {
  const response = await site.request(PUBLIC_URL + path, { method, headers: { Origin: origin } });
  return { status: response.status, ...Object.fromEntries(response.headers) };
}

const ALLOW = 'access-control-allow-origin';

describe('a page on another origin', () => {
  it('is allowed nothing by default', async () => {
    expect(await headersOf('/api/health', PREVIEW)).not.toHaveProperty(ALLOW);
    expect(await headersOf('/api/patients', PREVIEW, 'OPTIONS')).not.toHaveProperty(ALLOW);
  });

  it('may send a bearer and a body once it is listed, and never cookies', async () => {
    restartWith({ CORS_ORIGINS: 'http://127.0.0.1:5173, HTTPS://Preview.example:443/' });
    const preflight = await headersOf('/api/patients/genetics-files', PREVIEW, 'OPTIONS');
    expect(preflight).toMatchObject({
      status: 204,
      [ALLOW]: PREVIEW,
      'access-control-allow-methods': 'GET,POST,PUT,DELETE',
      'access-control-allow-headers':
        'Authorization,Content-Type,Throughline-Background,Idempotency-Key',
    });
    expect(preflight).not.toHaveProperty('access-control-allow-credentials');
  });

  it.each([
    ['/api/health', 200],
    ['/api/auth/session', 401],
    ['/api/nothing', 404],
  ])('can read the answer of %s', async (path, status) => {
    restartWith({ CORS_ORIGINS: PREVIEW });
    expect(await headersOf(path, PREVIEW)).toMatchObject({
      status,
      [ALLOW]: PREVIEW,
      vary: expect.stringMatching(/\bOrigin\b/),
    });
  });

  it.each([
    'http://preview.example',
    'https://preview.example:8443',
    'https://a.preview.example',
    'https://preview.example.org',
    'null',
  ])('is not allowed from %s, which is only like a listed one', async (origin) => {
    restartWith({ CORS_ORIGINS: PREVIEW });
    expect(await headersOf('/api/health', origin)).not.toHaveProperty(ALLOW);
    expect(await headersOf('/api/health', origin, 'OPTIONS')).not.toHaveProperty(ALLOW);
  });
});

it('lets its own pages reach the API that they were built for, and no other', async () => {
  const policy = async (VITE_API_BASE_URL: string) => {
    restartWith({ VITE_API_BASE_URL });
    return (await site.request(`${PUBLIC_URL}/login`)).headers.get('Content-Security-Policy');
  };
  expect(await policy('https://staging.example/api/')).toMatch(
    /connect-src 'self' https:\/\/staging\.example(;|$)/,
  );
  expect(await policy('/api')).not.toContain('connect-src');
});
