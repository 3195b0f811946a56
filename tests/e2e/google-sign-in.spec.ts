import type { Page } from '@playwright/test';
import { CLIENT_ID, startGoogleStandIn, type GoogleStandIn } from '../support/google-stand-in';
import { startServer, type ServerProcess } from '../support/server-process';
import { expect, test } from './support/fixtures';
import { registerPractice } from './support/main-job';
import { expectSoundScreen, field, follow, heading, press } from './support/steps';

const [OWNER, STRANGER] = ['renee@gmail.com', 'stranger@gmail.com'];
const BUTTON = 'Continue with Google';
const NO_ACCOUNT = 'No account found for this Google login. Please sign up first.';

let google: GoogleStandIn;
let server: ServerProcess;

test.beforeAll(async () => {
  google = Object.assign(await startGoogleStandIn(), { accounts: [OWNER, STRANGER] });
  const env = { GOOGLE_CLIENT_ID: CLIENT_ID, GOOGLE_TEST_STAND_IN_URL: google.url };
  server = await startServer({ env });
});
test.afterAll(() => Promise.all([server.dispose(), google.stop()]));

async function openPopup(page: Page) {
  const [popup] = await Promise.all([page.waitForEvent('popup'), press(page, BUTTON)]);
  await popup.waitForLoadState();
  return popup;
}

/** By script, because the popup may close before Playwright has finished a click. */
async function choose(popup: Page, name: string) {
  await popup
    .getByRole('link', { name })
    .evaluate((link: HTMLElement) => void setTimeout(() => link.click()));
}

const isRemembered = (page: Page) => page.evaluate(() => 'customToken' in localStorage);

test('Google signs in by popup, and by redirect when the popup is blocked', async ({ visit }) => {
  await registerPractice(await visit(server), server, 'Elm Clinic', OWNER);

  const page = await visit(server, { alsoReaches: google.url });
  await page.goto('/login');
  const abandoned = await openPopup(page);
  await expect(page.getByRole('button', { name: BUTTON })).toBeDisabled();
  expect(Object.fromEntries(new URL(abandoned.url()).searchParams)).toMatchObject({
    response_type: 'id_token',
    prompt: 'select_account',
    scope: 'openid email profile',
    redirect_uri: `${server.url}/auth/google.html`,
  });
  await abandoned.close();
  await expect(page.getByRole('alert')).toContainText('Sign-in was cancelled');
  await choose(await openPopup(page), STRANGER);
  await expect(page.getByRole('alert')).toContainText(NO_ACCOUNT);
  await expectSoundScreen(page);
  await choose(await openPopup(page), OWNER);
  await expect(heading(page, 'Welcome, Renée Bélanger')).toBeVisible();
  expect(await isRemembered(page)).toBe(false);
  await expect.poll(() => page.context().pages()).toHaveLength(1);

  const blocked = await visit(server, { alsoReaches: google.url });
  await blocked.addInitScript(() => void (window.open = () => null));
  await blocked.goto('/profile');
  await press(blocked, BUTTON);
  await follow(blocked, STRANGER);
  await expect(blocked.getByRole('alert')).toContainText(NO_ACCOUNT);
  await expect(blocked).toHaveURL('/login');
  await field(blocked, 'Remember me').check();
  await press(blocked, BUTTON);
  await follow(blocked, OWNER);
  await expect(heading(blocked, 'Profile')).toBeVisible();
  expect(await isRemembered(blocked)).toBe(true);
});
