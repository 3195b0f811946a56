import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { readSettings } from '@server/config/settings';
import { temporaryFolder } from '../support/server-process';
import { firebaseSettings } from '../support/service-account';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const FIREBASE = firebaseSettings(folder);
const EMULATED = { ...FIREBASE, FIREBASE_TEST_EMULATOR_URL: 'http://127.0.0.1:9099' };
const GOOGLE = { GOOGLE_CLIENT_ID: '1-a.apps.googleusercontent.com' };
const STAND_IN = { GOOGLE_TEST_STAND_IN_URL: 'http://127.0.0.1:9098' };

const webConfig = join(folder, 'web.json');
writeFileSync(webConfig, '{"apiKey": "test-key"}');

it.each([
  [
    'FIREBASE_PROJECT_ID is missing: Firebase needs it as well as FIREBASE_API_KEY.',
    { FIREBASE_API_KEY: 'a' },
  ],
  ['FIREBASE_API_KEY is missing', { ...FIREBASE, FIREBASE_API_KEY: ' ' }],
  ['FIREBASE_PROJECT_ID is not valid', { ...FIREBASE, FIREBASE_PROJECT_ID: 'Juniper Clinic' }],
  ['FIREBASE_AUTH_DOMAIN is not valid', { ...FIREBASE, FIREBASE_AUTH_DOMAIN: 'https://a.example' }],
  ['cannot be read (ENOENT)', { ...FIREBASE, FIREBASE_SERVICE_ACCOUNT_FILE: join(folder, 'none') }],
  ["is not a service account's key", { ...FIREBASE, FIREBASE_SERVICE_ACCOUNT_FILE: webConfig }],
  ['is for the project demo-throughline', { ...FIREBASE, FIREBASE_PROJECT_ID: 'other-project' }],
  ['GOOGLE_CLIENT_ID is not valid', { GOOGLE_CLIENT_ID: 'the-secret' }],
  ['GOOGLE_CLIENT_ID is not used with Firebase', { ...FIREBASE, ...GOOGLE }],
  ['starts with demo-', { ...EMULATED, FIREBASE_PROJECT_ID: 'juniper-clinic' }],
  ['an address on 127.0.0.1', { ...EMULATED, FIREBASE_TEST_EMULATOR_URL: 'http://a.example' }],
])('stops the start with "%s"', (message, variables) => {
  expect(() => readSettings(variables, 'live')).toThrow(message);
});

it.each([
  { HOST: '0.0.0.0' },
  { HOST: '::' },
  { PUBLIC_URL: 'https://clinic.example' },
  { PUBLIC_URL: 'http://127.0.0.1.clinic.example' },
])('allows no stand-in with %j', (exposure) => {
  for (const test of [EMULATED, STAND_IN]) {
    expect(() => readSettings({ ...test, ...exposure }, 'live')).toThrow('is for tests only');
  }
  expect(readSettings({ ...FIREBASE, ...exposure }, 'live').identity.firebase).toBeDefined();
});

it('allows the emulator on this machine', () => {
  const { firebase } = readSettings(
    { ...EMULATED, PUBLIC_URL: 'http://localhost:3000' },
    'live',
  ).identity;
  expect(firebase?.emulatorUrl).toBe('http://127.0.0.1:9099');
});

it('keeps the demo away from Firebase and Google', () => {
  expect(readSettings({ ...FIREBASE, ...GOOGLE }, 'demo').identity).toEqual({});
});
