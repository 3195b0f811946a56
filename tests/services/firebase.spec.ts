import type { Page } from '@playwright/test';
import { expect, test } from '../e2e/support/fixtures';
import {
  expectSoundScreen,
  field,
  fill,
  follow,
  heading,
  logIn,
  logOut,
  nextSecond,
  PASSWORD,
  press,
} from '../e2e/support/steps';
import { aDataDir, runCommand, startServer, type ServerProcess } from '../support/server-process';
import { firebaseSettings } from '../support/service-account';
import { startAuthEmulator, type AuthEmulator } from './support/auth-emulator';

const OPERATOR = 'operator@example.com';

let emulator: AuthEmulator;
let server: ServerProcess;
let env: Record<string, string>;

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  emulator = await startAuthEmulator();
  await emulator.hideLogins(true);
  const dataDir = await aDataDir();
  env = {
    ...firebaseSettings(dataDir),
    FIREBASE_TEST_EMULATOR_URL: emulator.url,
    DATA_DIR: dataDir,
  };
  server = await startServer({ dataDir, env });
});
test.afterAll(() => Promise.all([server.dispose(), emulator.stop()]));

/** The latest emailed link, as it is in a project whose action URL is this site. */
async function emailedLink(email: string, path: string) {
  return path + new URL((await emulator.mailTo(email)).at(-1)!.oobLink).search;
}

/** Where the browser holds Firebase's session, and where the bearer. */
function whereKept(page: Page) {
  return page.evaluate(async () => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = 'firebaseLocalStorage';
    const database = await result(indexedDB.open('firebaseLocalStorageDb'));
    const places = {
      session: Object.keys(sessionStorage),
      local: Object.keys(localStorage),
      indexedDB: await result(database.transaction(store).objectStore(store).getAllKeys()),
    };
    database.close();
    const holding = (key: RegExp) =>
      Object.entries(places).flatMap(([place, keys]) =>
        keys.some((each) => typeof each === 'string' && key.test(each)) ? [place] : [],
      );
    return { firebase: holding(/^firebase:authUser/), bearer: holding(/^customToken$/) };
  });
}

test('a patient signs up, verifies, logs in and resets the password', async ({ visit }) => {
  const email = 'ming@example.com';
  const [page, other] = [
    await visit(server, { alsoReaches: emulator.url }),
    await visit(server, { alsoReaches: emulator.url }),
  ];
  const welcome = heading(page, 'Welcome, Ming Wu');

  await page.goto('/patient/register');
  await fill(page, {
    Email: email,
    'First name': 'Ming',
    'Last name': 'Wu',
    'Date of birth': '1990-12-31',
    Password: PASSWORD,
    'Confirm password': PASSWORD,
  });
  await press(page, 'Create Account');
  await expect(heading(page, 'Check your email')).toBeVisible();
  await follow(page, 'Back to Log In');
  await expect(page.getByRole('button', { name: 'Continue with Google' })).toBeEnabled();
  await expectSoundScreen(page);
  await fill(page, { Password: PASSWORD });
  await press(page, 'Log In');
  await expect(page.getByRole('link', { name: 'Resend the email' })).toBeVisible();
  expect(await whereKept(page)).toEqual({ firebase: [], bearer: [] });

  await page.goto(await emailedLink(email, '/__/auth/action'));
  await expect(field(page, 'Email')).toHaveValue(email);
  await logIn(page, email);
  await expect(welcome).toBeVisible();
  await page.reload();
  await expect(welcome).toBeVisible();
  expect(await whereKept(page)).toEqual({ firebase: ['session'], bearer: ['session'] });
  await logOut(page);
  expect(await whereKept(page)).toEqual({ firebase: [], bearer: [] });

  await nextSecond();
  await field(page, 'Remember me').check();
  await logIn(page, email);
  await expect(welcome).toBeVisible();
  await page.reload();
  await expect(welcome).toBeVisible();
  expect(await whereKept(page)).toEqual({ firebase: ['indexedDB'], bearer: ['local'] });

  await other.goto('/forgot-password');
  await fill(other, { Email: email });
  await press(other, 'Send Link');
  await expect(heading(other, 'Email Sent Successfully')).toBeVisible();
  await other.goto(await emailedLink(email, '/auth/action'));
  await fill(other, { 'New Password': 'Second-horse-2', 'Confirm New Password': 'Second-horse-2' });
  await press(other, 'Reset Password');
  await expect(heading(other, 'Password Reset Successfully')).toBeVisible();

  await page.reload();
  await expect(heading(page, 'Log in')).toBeVisible();
  await expect.poll(() => whereKept(page)).toEqual({ firebase: [], bearer: [] });
  await logIn(page, email);
  await expect(page.getByRole('alert')).toContainText('Authentication failed. Please try again');
  await nextSecond();
  await logIn(page, email, 'Second-horse-2');
  await expect(welcome).toBeVisible();
});

test('the command line makes an operator, and will not leave Firebase with accounts there', async ({
  visit,
}) => {
  await server.stop();
  const appoint = () => runCommand(['create-operator', OPERATOR], { env, input: PASSWORD }).ended;
  expect((await appoint()).stdout).toContain('is now an operator, and can log in');
  expect((await appoint()).stdout).toContain('is already an operator');
  const embedded = runCommand(['serve'], { env: { DATA_DIR: server.dataDir } });
  await embedded.waitFor(/belong to the Firebase project demo-throughline|is ready/);
  expect((await embedded.stop()).stdout).toBe('');

  await server.restart();
  const page = await visit(server, { alsoReaches: emulator.url });
  await page.goto('/login');
  await logIn(page, OPERATOR);
  await expect(page.getByText('Total Users')).toBeVisible();
});
