import { PNG } from '../support/picture';
import { startServer, type ServerProcess } from '../support/server-process';
import { expect, PHONE, test } from './support/fixtures';
import { acceptInvitation, registerPractice } from './support/main-job';
import {
  expectSoundScreen,
  field,
  fill,
  follow,
  heading,
  holdRequests,
  logIn,
  openTab,
  PASSWORD,
  press,
} from './support/steps';
import type { Page } from '@playwright/test';

let server: ServerProcess;
test.beforeAll(async () => void (server = await startServer()));
test.afterAll(() => server.dispose());

async function beginRegistration(page: Page, email: string, lastName: string) {
  await page.goto('/patient/register');
  await fill(page, {
    Email: email,
    'First name': 'Ming',
    'Last name': lastName,
    'Date of birth': '1990-12-31',
    Password: PASSWORD,
    'Confirm password': PASSWORD,
  });
  await expectSoundScreen(page);
  await press(page, 'Create Account');
  await expect(heading(page, 'Check your email')).toBeVisible();
}

async function registerPatient(page: Page, email: string, lastName: string) {
  await beginRegistration(page, email, lastName);
  await page.goto(await server.mailLink(email));
  await logIn(page, email);
  await expect(heading(page, `Welcome, Ming ${lastName}`)).toBeVisible();
}

test('a provider onboards, edits the profile, and changes and resets the password', async ({
  visit,
}) => {
  const page = await visit(server);
  const email = 'owner@example.com';
  await registerPractice(page, server, 'Elm Clinic', email);
  await follow(page, 'Complete onboarding');
  await fill(page, { 'License number': 'MA-12345' });
  await field(page, 'Neurology').check();
  await expectSoundScreen(page);
  await press(page, 'Complete Onboarding');
  await expect(heading(page, /Welcome/)).toBeVisible();
  await expect(page.getByText('Finish setting up')).toBeHidden();

  await page.goto('/profile/edit');
  await expect(field(page, 'Last name')).toHaveValue('Belanger');
  const release = await holdRequests(page, /api\/pictures$/);
  await field(page, 'Choose a picture').setInputFiles({
    name: 'me.png',
    mimeType: 'image/png',
    buffer: Buffer.from(PNG),
  });
  // A save at this point would be without the picture.
  await expect(page.locator('main [type=submit]')).toBeDisabled();
  await field(page, 'Last name').press('Enter');
  release();
  await expect(page.getByRole('button', { name: 'Remove' })).toBeVisible();
  await press(page, 'Save');
  await expect(heading(page, 'Profile')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Renée Bélanger' }).locator('img')).toHaveAttribute(
    'src',
    /^blob:/,
  );

  await page.goto('/settings');
  await fill(page, {
    'Current Password': PASSWORD,
    'New Password': 'Second-horse-2',
    'Confirm New Password': 'Second-horse-2',
  });
  await press(page, 'Change Password');
  await logIn(page, email);
  await expect(page.getByRole('alert')).toContainText('Invalid password');

  await press(page, 'Forgot password?');
  await expect(heading(page, 'Forgot Password')).toBeVisible();
  await fill(page, { Email: email });
  await press(page, 'Send Link');
  await expect(heading(page, 'Email Sent Successfully')).toBeVisible();
  await page.goto(await server.mailLink(email, 2));
  await fill(page, { 'New Password': 'Third-horse-33', 'Confirm New Password': 'Third-horse-33' });
  await expectSoundScreen(page);
  await press(page, 'Reset Password');
  await expect(heading(page, 'Password Reset Successfully')).toBeVisible();
  await follow(page, 'Back to Log In');
  await logIn(page, email, 'Third-horse-33');
  await expect(heading(page, /Welcome/)).toBeVisible();
});

test('patients join by Practice ID or by invitation, and one deletes and restores the account', async ({
  visit,
}) => {
  const [provider, asking, invited] = [
    await visit(server),
    await visit(server, PHONE),
    await visit(server, PHONE),
  ];
  await registerPractice(provider, server, 'Oak Clinic', 'oak@example.com');
  await provider.goto('/profile');
  const practiceId = await provider.getByRole('definition').last().innerText();

  await registerPatient(asking, 'li@example.com', '李');
  await follow(asking, 'Join a practice');
  await fill(asking, { 'Practice ID': practiceId.toLowerCase() });
  await press(asking, 'Ask to join');
  await expect(
    asking.getByRole('listitem').filter({ hasText: 'Oak Clinic' }).filter({ hasText: 'Waiting' }),
  ).toBeVisible();
  await follow(provider, 'Patients');
  await press(provider, 'Approve');
  await follow(provider, '李, Ming');

  await asking.goto('/settings');
  await press(asking, 'Delete my account');
  await press(asking.getByRole('alertdialog'), 'Delete account');
  await expect(heading(asking, 'Your account is deleted')).toBeVisible();
  await provider.reload();
  await expect(provider.getByText(/Account deleted: read-only copy/)).toBeVisible();
  await follow(asking, 'Security');
  await expect(heading(asking, 'Security')).toBeVisible();
  await expectSoundScreen(asking);
  await follow(asking, 'Your account');
  await press(asking, 'Restore my account');
  await expect(heading(asking, 'Welcome, Ming 李')).toBeVisible();

  await registerPatient(invited, 'wu@example.com', 'Wu');
  await follow(provider, 'Patients');
  await follow(provider, 'Add patient');
  await fill(provider, {
    'First name': 'Mindy',
    'Last name': 'Wu',
    'Date of birth': '1990-12-31',
    Email: 'wu@example.com',
  });
  await press(provider, 'Add patient');
  await invited.goto(await server.mailLink('wu@example.com', 2));
  await fill(invited, { 'Date of birth': '1990-12-31' });
  await press(invited, 'Accept');
  await expect(invited.getByText(/is for Mindy Wu, .* that of Ming Wu,/)).toBeVisible();
  await expectSoundScreen(invited);
  await press(invited, 'Both Are Me: Ask the Practice');
  await expect(heading(invited, 'The practice has been asked')).toBeVisible();
  await provider.reload();
  await expect(provider.getByText('Ming Wu, born Dec 31, 1990')).toBeVisible();
  await expectSoundScreen(provider);
  await press(provider, 'One person');
  await press(provider.getByRole('alertdialog'), 'Join');
  await invited.reload();
  await expect(heading(invited, 'Invitation accepted')).toBeVisible();
  await expect(provider.getByText(/Your chart said: Mindy\s*The record says: Ming/)).toBeVisible();
  await expectSoundScreen(provider);
});

test('an invitation to a staff address waits for release, and its login can be detached', async ({
  visit,
}) => {
  const [owner, invited] = [await visit(server), await visit(server, PHONE)];
  const email = 'ash+home@example.com';
  await registerPractice(owner, server, 'Ash Clinic', 'ash@example.com');
  await owner.goto('/patients/new');
  await fill(owner, {
    'First name': 'Tess',
    'Last name': 'Marlow',
    'Date of birth': '1975-06-02',
    Email: email,
  });
  await press(owner, 'Add patient');
  await expect(owner.getByText(/That address belongs to your practice/)).toBeVisible();
  await expectSoundScreen(owner);
  await press(owner, 'Release and send');
  await acceptInvitation(invited, server, email, '1975-06-02');
  await expect(heading(invited, 'Welcome, Tess Marlow')).toBeVisible();
  // An open page would learn of the detaching by itself, at any moment.
  await invited.goto('about:blank');

  await owner.reload();
  await openTab(owner, 'Admin');
  await press(owner, 'Detach login');
  await expect(owner.getByText(/They are logged out of this chart/)).toBeVisible();
  await expectSoundScreen(owner);
  await press(owner.getByRole('alertdialog'), 'Detach login');
  await expect(owner.getByText('No login', { exact: true })).toBeVisible();
  await invited.goto('/');
  const reason = invited.getByText('The practice has detached this login');
  await expect(reason).toBeVisible();
  await invited.reload();
  await expect(reason).toBeVisible();
  await expectSoundScreen(invited);
});

test('a reset before the first login keeps the registration, once its owner confirms it', async ({
  visit,
}) => {
  const [page, email] = [await visit(server, PHONE), 'forgetful@example.com'];
  await beginRegistration(page, email, 'Oak');
  await page.goto('/forgot-password');
  await fill(page, { Email: email });
  await press(page, 'Send Link');
  await expect(heading(page, 'Email Sent Successfully')).toBeVisible();
  await page.goto(await server.mailLink(email, 2));
  await fill(page, { 'New Password': 'Third-horse-33', 'Confirm New Password': 'Third-horse-33' });
  await press(page, 'Reset Password');
  await expect(heading(page, 'Password Reset Successfully')).toBeVisible();
  await follow(page, 'Back to Log In');
  await logIn(page, email, 'Third-horse-33');
  await expect(page.getByText('the patient Ming Oak, born Dec 31, 1990')).toBeVisible();
  await expectSoundScreen(page);
  await press(page, 'Yes, that is me');
  await expect(heading(page, 'Welcome, Ming Oak')).toBeVisible();
});
