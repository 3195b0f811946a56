// Google, as far as Throughline talks to it, on loopback and with keys of its own. Shared by vitest
// and Playwright, so it imports neither.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { html } from 'hono/html';
import { jwtVerify, SignJWT } from 'jose';
import { PROJECT_ID, SERVICE_EMAIL, SERVICE_KEY } from './service-account';

export const CLIENT_ID = '1234-test.apps.googleusercontent.com';
export const KEYS_MAX_AGE_SECONDS = 6 * 60 * 60;

const KEY_SETS = [
  '/www.googleapis.com/oauth2/v3/certs',
  '/www.googleapis.com/service_accounts/v1/jwk/securetoken@system.gserviceaccount.com',
];
const ACCESS_TOKEN = 'access-token';

interface FirebaseUser {
  email?: string;
  disabled?: boolean;
  validSince?: string;
  providerUserInfo?: { providerId: string; email: string }[];
}

export function aSigningKey() {
  return { kid: randomUUID(), ...generateKeyPairSync('rsa', { modulusLength: 2048 }) };
}

export const seconds = () => Math.floor(Date.now() / 1000);

export async function startGoogleStandIn() {
  const google = {
    /** The published keys. The first one signs. */
    keys: [aSigningKey()],
    /** Firebase's users, by subject. */
    users: new Map<string, FirebaseUser>(),
    /** The addresses that the account chooser offers. */
    accounts: [] as string[],
    trouble: null as 'down' | 'hanging' | null,
    requests: [] as { path: string; query: Record<string, string>; headers: Headers }[],
    countOf: (path: string) => google.requests.filter((each) => each.path.includes(path)).length,
    sign: (claims: object, key = google.keys[0]!) =>
      new SignJWT({ iat: seconds(), exp: seconds() + 3600, ...claims })
        .setProtectedHeader({ alg: 'RS256', kid: key.kid })
        .sign(key.privateKey),
    /** What Google says of someone who has chosen an account. */
    claimsOf: (email: string, nonce: string) => ({
      iss: 'https://accounts.google.com',
      aud: CLIENT_ID,
      sub: `google-${email}`,
      email,
      email_verified: true,
      nonce,
    }),
  };

  const app = new Hono();
  app.use(async ({ req, text }, next) => {
    google.requests.push({ path: req.path, query: req.query(), headers: req.raw.headers });
    if (google.trouble === 'hanging') await once(req.raw.signal, 'abort');
    return google.trouble ? text('Unavailable', 503) : next();
  });

  app.on('GET', KEY_SETS, ({ json }) => {
    const keys = google.keys.map(({ kid, publicKey }) => ({
      ...publicKey.export({ format: 'jwk' }),
      kid,
      alg: 'RS256',
    }));
    return json({ keys }, 200, { 'Cache-Control': `public, max-age=${KEYS_MAX_AGE_SECONDS}` });
  });

  app.post('/oauth2.googleapis.com/token', async ({ req, json }) => {
    const form = new URLSearchParams(await req.text());
    const { payload } = await jwtVerify(form.get('assertion')!, SERVICE_KEY.publicKey, {
      issuer: SERVICE_EMAIL,
      audience: 'https://oauth2.googleapis.com/token',
    });
    const isGranted =
      form.get('grant_type') === 'urn:ietf:params:oauth:grant-type:jwt-bearer' &&
      payload.scope === 'https://www.googleapis.com/auth/identitytoolkit';
    return isGranted ? json({ access_token: ACCESS_TOKEN, expires_in: 3599 }) : json({}, 400);
  });

  app.post(`/identitytoolkit.googleapis.com/v1/projects/${PROJECT_ID}/*`, async ({ req, json }) => {
    if (req.header('Authorization') !== `Bearer ${ACCESS_TOKEN}`) return json({}, 401);
    if (req.path.endsWith('/accounts:update')) {
      const { localId, ...changes } = await req.json();
      const known = google.users.get(localId);
      return known ? json({ localId, ...Object.assign(known, changes) }) : json({}, 400);
    }
    if (!req.path.endsWith('/accounts:lookup')) return json({}, 404);
    const [localId] = (await req.json()).localId;
    const user = google.users.get(localId);
    return json(user ? { users: [{ localId, ...user }] } : {});
  });

  app.all(`/${PROJECT_ID}.firebaseapp.com/*`, async (context) =>
    context.html(`Helper page ${await context.req.text()}`, 200, { 'Set-Cookie': 'theirs=1' }),
  );

  app.get('/accounts.google.com/o/oauth2/v2/auth', async (context) => {
    const { client_id: clientId, redirect_uri: back, state = '', nonce = '' } = context.req.query();
    if (clientId !== CLIENT_ID) return context.text('Unknown client', 400);
    const link = (label: string, answer: object) =>
      html`<p><a href="${back}#${new URLSearchParams({ state, ...answer })}">${label}</a></p>`;
    const choices = await Promise.all(
      google.accounts.map(async (email) =>
        link(email, { id_token: await google.sign(google.claimsOf(email, nonce)) }),
      ),
    );
    return context.html(html`${choices}${link('Cancel', { error: 'access_denied' })}`);
  });

  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(google, {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  });
}

export type GoogleStandIn = Awaited<ReturnType<typeof startGoogleStandIn>>;
