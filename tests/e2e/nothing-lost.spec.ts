import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './support/fixtures';
import {
  DEMO_PASSWORD,
  enterDemo,
  expectSoundScreen,
  field,
  fill,
  follow,
  heading,
  logIn,
  press,
} from './support/steps';

// Each test edits a section of its own, in the second practice's patient.
const PATIENT = 'other-patient';

/** Calls are held meanwhile, or one in the background could find out first and take the form away. */
async function endSessionDuring(page: Page, act: () => Promise<void>) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/api/**', (route) => released.then(() => route.fallback()));
  await act();
  const token = await page.evaluate(() => sessionStorage.getItem('customToken'));
  await page.request.post('/api/auth/logout', { headers: { Authorization: `Bearer ${token}` } });
  release();
}

test('of two tabs that save one section, the second is told and neither loses its text', async ({
  demo,
  visit,
}) => {
  const [first, second] = [await visit(demo), await visit(demo, PHONE)];
  for (const tab of [first, second]) {
    await enterDemo(tab, PATIENT, '/intake/nutrition-diets/edit');
    await expect(field(tab, 'Breakfast')).toBeVisible();
  }
  await fill(first, { Breakfast: 'Rye bread', Lunch: 'Herring' });
  await fill(second, { Breakfast: 'Porridge', Dinner: 'Pea soup' });
  await press(first, /^Save/);
  await expect(field(first, 'Snacks and drinks')).toBeHidden();

  await press(second, /^Save/);
  const clash = second.getByRole('group', { name: 'Two answers: Breakfast' });
  await expect(clash).toContainText(/Rye bread.*Porridge/);
  await expectSoundScreen(second);
  await press(second, /^Save/);
  await expect(second.getByRole('alert')).toContainText('Choose what to keep');
  await press(clash, 'Keep both');
  await press(second, /^Save/);
  await expect(field(second, 'Snacks and drinks')).toBeHidden();

  await first.goto('/intake/nutrition-diets');
  await expect(first.getByRole('main')).toContainText(/Rye bread; Porridge.*Herring.*Pea soup/);
});

test('a sign-in that expires mid-form leads to login and back, with what was typed', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  const question = 'Is there anything else your clinician should know?';
  await enterDemo(page, PATIENT, '/intake/additional-notes/edit');
  await fill(page, { [question]: 'Kept on the server.' });
  await expect(page.getByText('Draft kept')).toBeVisible();

  await endSessionDuring(page, () =>
    fill(page, { [question]: 'Kept on the server. Kept in memory.' }),
  );
  await expect(page.getByText('Your session has ended')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    'Kept',
  );

  await logIn(page, `${PATIENT}@demo.example`, DEMO_PASSWORD);
  await expect(field(page, question)).toHaveValue('Kept on the server. Kept in memory.');
});

test('a result typed by hand also outlives the sign-in', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, PATIENT, '/labs/new');
  await fill(page, {
    Test: 'Zinc',
    'Date collected': '2024-05-06',
    Result: '58 ug/dL',
    'Reference range': '60-130',
  });
  await endSessionDuring(page, () => press(page, 'Save'));
  await logIn(page, `${PATIENT}@demo.example`, DEMO_PASSWORD);
  await expect(field(page, 'Result')).toHaveValue('58 ug/dL');
  await press(page, 'Save');
  await expect(page.getByRole('region', { name: 'Latest result' })).toContainText(
    /58 µg\/dL\s*Low/,
  );
});

test('a correction that outlived the sign-in does not undo a later one', async ({
  demo,
  visit,
}) => {
  const [first, second] = [await visit(demo, PHONE), await visit(demo)];
  const latest = second.getByRole('region', { name: 'Latest result' });
  await enterDemo(second, PATIENT, '/labs/new');
  await fill(second, { Test: 'Copper', 'Date collected': '2024-05-06', Result: '710' });
  await press(second, 'Save');
  await expect(latest).toContainText('710');
  const editing = new URL(second.url()).pathname.replace('/trend/', '/edit/');

  await enterDemo(first, PATIENT, editing);
  await fill(first, { Unit: 'ug/dL' });
  await endSessionDuring(first, () => press(first, 'Save'));
  await expect(first.getByText('Your session has ended')).toBeVisible();

  await second.goto(editing);
  await fill(second, { Result: '71.5' });
  await press(second, 'Save');
  await expect(latest).toContainText('71.5');

  await logIn(first, `${PATIENT}@demo.example`, DEMO_PASSWORD);
  await expect(field(first, 'Unit')).toHaveValue('ug/dL');
  await press(first, 'Save');
  await expect(first.getByText('Someone saved this after you opened it')).toBeVisible();
  await second.reload();
  await expect(latest).toContainText('71.5');
});

test('an offline save says so and keeps the text, and works once back online', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo, {
    ...PHONE,
    provokes: /dynamically imported module|error screen was shown at \/profile/,
  });
  const question = 'Anything else about your surroundings?';
  await enterDemo(page, PATIENT, '/intake/environment-toxins/edit');
  await expect(field(page, question)).toBeVisible();
  await page.context().setOffline(true);
  await fill(page, { [question]: 'A damp cellar' });
  await press(page, /^Save/);
  await expect(page.getByRole('alert')).toContainText(
    /This may not have been saved.*could not be reached/,
  );
  await expect(page.getByText('Draft not sent')).toBeVisible();
  await expect(field(page, question)).toHaveValue('A damp cellar');

  await page.context().setOffline(false);
  await press(page, /^Save/);
  await expect(field(page, question)).toBeHidden();
  await page.goto('/intake/environment-toxins');
  await expect(page.getByRole('main')).toContainText('A damp cellar');

  // As after an upgrade, when the files that this tab knows of are gone.
  await page.route('**/assets/*.js', (route) => route.fulfill({ status: 404 }));
  await press(page, /account menu/);
  await page.getByRole('menuitem', { name: 'Profile' }).click();
  await expect(heading(page, 'This page could not be shown')).toBeVisible();
  await page.unrouteAll();
  await press(page, 'Reload');
  await expect(page.getByText('User ID')).toBeVisible();
});

test('a save whose answer is lost says that it is in doubt, and is not doubled', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, PATIENT, '/intake/medication-statements/new');
  await fill(page, { Name: 'Selenium' });
  await page.route('**/api/patients/medication-statements?*', async (route) => {
    if (route.request().method() !== 'PUT') return route.fallback();
    await route.fetch();
    await route.abort();
  });
  await press(page, 'Save');
  await expect(page.getByRole('alert')).toContainText('This may not have been saved');

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Save', exact: true }).dblclick();
  await expect(page.getByRole('link', { name: 'Change Selenium' })).toHaveCount(1);
});

test('a save whose answer is lost is not doubled after a reload, and a second one is kept', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  async function add() {
    await page.goto('/intake/medication-statements/new');
    await fill(page, { Name: 'Boron' });
    await press(page, 'Save');
  }
  await enterDemo(page, PATIENT, '/intake/medication-statements');
  await page.route('**/api/patients/medication-statements?*', async (route) => {
    if (route.request().method() !== 'PUT') return route.fallback();
    await route.fetch();
    await route.abort();
  });
  await add();
  await expect(page.getByRole('alert')).toContainText('This may not have been saved');
  expect(await stored()).not.toMatch(/Boron|medication/);

  await page.unrouteAll();
  await add();
  await expect(page.getByRole('link', { name: 'Change Boron' })).toHaveCount(1);
  await add();
  await expect(page.getByRole('link', { name: 'Change Boron' })).toHaveCount(2);
});

test('a draft is there on another device, until it is discarded', async ({ demo, visit }) => {
  const [phone, laptop] = [await visit(demo, PHONE), await visit(demo)];
  const question = 'Anything else about your family’s health?';
  await enterDemo(phone, PATIENT, '/intake/family-history/edit');
  await fill(phone, { [question]: 'Half a sent' });
  await expect(phone.getByText('Draft kept')).toBeVisible();

  await enterDemo(laptop, PATIENT, '/intake/family-history/edit');
  await expect(field(laptop, question)).toHaveValue('Half a sent');
  await press(laptop, 'Discard');
  await press(laptop.getByRole('alertdialog'), 'Discard');
  await expect(heading(laptop, 'Health profile')).toBeVisible();
  await laptop.goto('/intake/family-history/edit');
  await expect(field(laptop, question)).not.toHaveValue('Half a sent');
});

test('a change of dose is asked about, and kept with its date', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, PATIENT, '/intake/medication-statements/new');
  await fill(page, { Name: 'Melatonin', Dose: '1 mg', 'Started on': '2024-01-10' });
  // The first form's last read is still on its way when the second form opens.
  let reads = 0;
  await page.route(/patients\/medication-statements/, async (route) => {
    if (route.request().method() === 'GET' && ++reads === 1)
      await new Promise((resolve) => setTimeout(resolve, 2000));
    await route.fallback();
  });
  await press(page, 'Save');
  await follow(page, 'Change Melatonin');
  await fill(page, { Dose: '3 mg' });
  await press(page, 'Save');
  await expect(page.getByRole('alert')).toContainText('Say whether the dose changed');
  await field(page, 'The dose changed').check();
  await fill(page, { 'When did it change?': '2024-03-02' });
  await press(page, 'Save');
  await expect(page.getByRole('list', { name: 'Doses of Melatonin' })).toHaveText(
    'At first: 1 mg Mar 2, 2024: 3 mg',
  );
});
