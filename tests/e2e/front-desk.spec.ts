import { expect, test } from './support/fixtures';
import { enterDemo, expectSoundScreen, field, fill, follow, heading, press } from './support/steps';

test('Back restores a search, and a quick Enter does not skip the warning of a duplicate', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'other-owner', '/patients');
  const search = page.getByRole('searchbox', { name: /^Search by name/ });
  const searched = page.waitForResponse((response) =>
    /lindq/.test(response.request().postData() ?? ''),
  );
  await search.fill('lindq');
  const [{ birthDate }] = (await (await searched).json()).data;
  await follow(page.getByRole('table'), /Lindqvist/);
  await expect(heading(page, 'Tomas Lindqvist')).toBeVisible();
  await page.goBack();
  await expect(search).toHaveValue('lindq');

  await follow(page, 'Add patient');
  await field(page, 'Send an invitation now').uncheck();
  await fill(page, { 'Date of birth': birthDate, 'First name': 'Tom', 'Last name': 'Lindqvist' });
  await page.keyboard.press('Enter');
  await expect(page.getByText('This may be someone you already have')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Add as another person' })).toBeEnabled();
  await expect(heading(page, 'Add a patient')).toBeVisible();
});

test('a chart tells the desk the next visit, the forms and the balance', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'frontdesk', '/patients');
  await follow(page.getByRole('table'), 'Bélanger, Nora');
  const rows = page.getByRole('definition').getByRole('link');
  await expect(rows.nth(0)).toHaveText(/\d:\d\d [AP]M with \w/);
  await expect(rows.nth(1)).toHaveText(/^Owes \d forms?$|^None to fill in$/);
  const balance = await rows.nth(2).innerText();
  expect(balance).toMatch(/owed$|in credit$/);
  await rows.nth(2).click();
  await expect(page).toHaveURL(/\/bills$/);
  await expect(page.getByText(balance, { exact: true })).toBeVisible();
});

test('a booking in the past is asked about first', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'other-owner', '/calendar?view=day&date=2021-03-02');
  await press(page, 'Book a visit');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('searchbox').fill('lindq');
  await dialog.getByRole('radio', { name: /Lindqvist/ }).check();
  await fill(dialog, { Start: '09:00' });
  await press(dialog, 'Book visit');
  await expect(dialog).toContainText('This time has passed');
  await press(dialog, 'Save as a past visit');
  await expect(page.getByText('Visit booked')).toBeVisible();
});

test('a clinician is asked about an address that the front desk invited', async ({
  demo,
  visit,
}) => {
  const [desk, clinician] = [await visit(demo), await visit(demo)];
  await enterDemo(desk, 'frontdesk', '/patients/new');
  await fill(desk, {
    'First name': 'Odile',
    'Last name': 'Ferrant',
    'Date of birth': '1971-04-09',
    Email: 'odile@example.com',
  });
  await desk.keyboard.press('Enter');
  await expect(heading(desk, 'Odile Ferrant')).toBeVisible();

  await enterDemo(clinician, 'clinician', new URL(desk.url()).pathname);
  const question = clinician.getByText('Is this Odile’s address?');
  await expect(question).toBeVisible();
  await expect(clinician.getByRole('main')).toContainText('invited odile@example.com on');
  await expectSoundScreen(clinician);
  await press(clinician, 'Yes, it is theirs');
  await expect(question).toBeHidden();
});
