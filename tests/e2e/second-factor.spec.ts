import { BACKGROUND_HEADER } from '../../core/contract/background';
import { codeOf } from '../support/authenticator';
import { expect, PHONE, test } from './support/fixtures';
import {
  DEMO_PASSWORD,
  enterDemo,
  expectSoundScreen,
  fill,
  heading,
  logIn,
  logOut,
  press,
} from './support/steps';

test('a patient turns on two-step login, logs in with a code, and turns it off', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo, PHONE);
  const poll = page.waitForRequest(/\/api\/notifications/);
  await enterDemo(page, 'other-patient', '/settings/security');
  expect(await (await poll).headerValue(BACKGROUND_HEADER)).not.toBeNull();
  await expect(page.getByText('This device')).toBeVisible();

  await press(page, 'Set up two-step login');
  const secret = (await page.getByRole('code').innerText()).replaceAll(' ', '');
  await expectSoundScreen(page);
  await fill(page, { 'Code from the app': codeOf(secret) });
  await press(page, 'Turn on');
  const codes = page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem');
  const recoveryCode = await codes.first().innerText();
  await press(page, 'I have saved them');
  await logOut(page);

  await page.goto('/settings/security');
  await logIn(page, 'other-patient@demo.example', DEMO_PASSWORD);
  await expect(heading(page, 'Enter your code')).toBeVisible();
  await fill(page, { Code: codeOf(secret, Date.now() + 30_000) });
  await press(page, 'Verify');

  // Other tests log in as this patient.
  await press(page, 'Turn off');
  await fill(page, { Code: recoveryCode });
  await press(page.getByRole('dialog'), 'Turn off');
  await expect(page.getByRole('button', { name: 'Set up two-step login' })).toBeVisible();
});
