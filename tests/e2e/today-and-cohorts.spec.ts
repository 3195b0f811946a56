import { expect, PHONE, test } from './support/fixtures';
import {
  enterDemo,
  expectSoundScreen,
  field,
  fill,
  follow,
  heading,
  holdRequests,
  press,
} from './support/steps';

test('a patient marks a dose, takes the mark back, and prints the week on one page', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'patient');
  const taken = page
    .getByRole('group', { name: 'Levothyroxine, Morning' })
    .getByRole('button', { name: 'Taken' });
  await taken.dblclick();
  await expect(taken).toHaveAttribute('aria-pressed', 'true');
  await page.reload();
  await expect(taken).toHaveAttribute('aria-pressed', 'true');
  await taken.tap();
  await expect(taken).toHaveAttribute('aria-pressed', 'false');

  const planned = page.getByRole('group', { name: 'Psyllium husk, Midday' });
  await expect(planned.getByRole('button')).toHaveText(['Taken']);
  await planned.getByRole('button').dblclick();
  await expect(planned.getByRole('button')).toHaveText(['Taken', 'Skipped']);
  await expect(planned.getByRole('button', { pressed: true })).toHaveText('Taken');

  await follow(page, 'Reminders');
  await expect(page.getByRole('main')).toContainText('Reminders are off');
  await field(page, 'Time 1').fill('07:30');
  await expectSoundScreen(page);
  await press(page, 'Save');
  await expect(page.getByText('Reminders at 7:30 AM')).toBeVisible();

  await follow(page, 'Print the week');
  await expect(page.getByRole('table', { name: 'The week' })).toContainText('Levothyroxine');
  const pdf = (await page.pdf({ format: 'Letter' })).toString('latin1');
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('a clinician builds a search, saves it, and writes to those it finds', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'clinician', '/cohorts');
  await press(page, 'Add a condition');
  await field(page, 'Ingredient, brand or class').fill('Synthroid');
  await page.keyboard.press('Enter');
  await press(page, 'Add a condition');
  await field(page, 'Search by').selectOption('Latest lab value');
  await field(page, 'Test').selectOption('TSH');
  await field(page, 'Value').fill('0.1');
  await expectSoundScreen(page);
  await field(page, 'Value').press('Enter');
  await page.reload();
  await expect(page.getByRole('row', { name: /Bélanger/ })).toContainText('Levothyroxine');

  await press(page, 'Save search');
  await field(page, 'Name').fill('On thyroxine');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Saved searches' })).toContainText('On thyroxine');
  await expectSoundScreen(page);

  await press(page, 'Send a message');
  await field(page, 'Subject').fill('Your thyroid test');
  await field(page, 'Message').fill('Please book a blood test.');
  for (const box of await page.getByRole('dialog').getByRole('checkbox').all()) await box.uncheck();
  await page.getByRole('checkbox', { name: /Bélanger/ }).check();
  await expectSoundScreen(page);
  await press(page, 'Send to 1 patient');
  await expect(page.getByRole('dialog')).toContainText('Sent to 1 patient');
});

test('Cancel stops a message to a cohort part of the way', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'clinician', '/cohorts');
  await page.getByText('Thyroid recall').click();
  // More than go in one call. They have no charts, so the shared demo stays as it is.
  const recipients = Array.from({ length: 60 }, () => ({
    patientId: crypto.randomUUID(),
    firstName: 'Ada',
    lastName: 'Quill',
    birthDate: '1980-01-01',
    obstacle: null,
  }));
  await page.route(/cohorts\/recipients/, (route) => route.fulfill({ json: { recipients } }));
  await press(page, 'Send a message');
  await fill(page.getByRole('dialog'), { Subject: 'A mistake', Message: 'Not for them.' });
  const answer = await holdRequests(page, /cohorts\/actions/);
  await Promise.all([page.waitForRequest(/cohorts\/actions/), press(page, 'Send to 60 patients')]);
  await press(page, 'Cancel');
  answer();
  await expect(page.getByRole('dialog')).toContainText('Stopped before (10)');
});

test('a long schedule still prints on one page', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'other-owner', '/patients/new');
  await fill(page, {
    'First name': 'Polly',
    'Last name': 'Longlist',
    'Date of birth': '1950-02-03',
  });
  await field(page, 'Send an invitation now').uncheck();
  await press(page, 'Add patient');
  await expect(heading(page, 'Polly Longlist')).toBeVisible();
  const [, patientId] = /patients\/([\w-]+)/.exec(page.url())!;
  const token = await page.evaluate(() => sessionStorage.getItem('customToken'));

  let listed = 0;
  for (const doses of [22, 34, 48]) {
    for (; 2 * listed < doses; listed++)
      await page.request.put(`/api/patients/medication-statements?patientId=${patientId}`, {
        headers: { Authorization: `Bearer ${token}` },
        data: {
          name: `Herbal blend Q${'klmnop'[listed % 6]}${'rstuvw'[Math.floor(listed / 6)]}`,
          dose: '400 mg',
          frequency: 'Twice daily',
        },
        failOnStatusCode: true,
      });
    await page.goto(`/patients/${patientId}/print/schedule`);
    await expect(page.getByText(/^Herbal blend/)).toHaveCount(doses);
    for (const format of ['Letter', 'A4']) {
      const pdf = (await page.pdf({ format })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g), `${doses} doses on ${format}`).toHaveLength(1);
    }
  }
});
