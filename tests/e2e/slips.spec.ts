import { expect, test } from './support/fixtures';
import { enterDemo, field, fill, follow, press, typeKeys } from './support/steps';

// Slips of the hand that must neither save something else nor fail without a word.

test('Enter in the patient search books nobody', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'frontdesk', '/calendar?book=1&date=2090-01-03');
  const form = page.getByRole('dialog', { name: 'Book a visit' });
  await form.getByRole('searchbox').fill('ogrady');
  await form.getByRole('radio', { name: /O'Grady/ }).check();
  await fill(form, { Start: '04:00' });

  await form.getByRole('searchbox').fill('nguyen');
  await page.keyboard.press('Enter');
  await form.getByRole('radio', { name: /Ashby/ }).check();
  await press(form, 'Book visit');
  await expect(page.getByRole('button', { name: /4:00 to 4:30 AM/ })).toHaveText(/Ashby/);
});

test('a time with no AM or PM is not taken for a whole day off', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'frontdesk', '/calendar/hours');
  await press(page, 'Add time off');
  const form = page.getByRole('dialog');
  await typeKeys(field(form, 'From (optional)'), '0230');
  await press(form, 'Add time off');
  await expect(form.getByRole('alert')).toContainText('From (optional): Enter a time');
});

test('a click that leaves an unfinished field still reaches its target', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await page.goto('/login');
  await fill(page, { Email: 'half' });
  await field(page, 'Remember me').click({ delay: 150 });
  await expect(field(page, 'Remember me')).toBeChecked();
  await expect(field(page, 'Email')).toHaveAccessibleDescription(/valid email/);

  await field(page, 'Password').focus();
  await page.getByRole('button', { name: 'Forgot password?' }).click({ delay: 150 });
  await expect(page).toHaveURL(/forgot-password/);
});

test('Enter in a half-typed date does not save without it', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'clinician', '/patients/new');
  await fill(page, { 'First name': 'Half', 'Last name': 'Dated', 'Date of birth': '1971-02-03' });
  await field(page, 'Send an invitation now').uncheck();
  await press(page, 'Add patient');
  await follow(page, 'Medications');
  await follow(page, 'Add a medication');
  await fill(page, { Name: 'Warfarin' });
  await typeKeys(field(page, 'Stopped on'), '0302');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Stopped on');

  await test.step('and a wrong date that is no longer asked for stays in sight', async () => {
    await fill(page, { 'Stopped on': '2099-01-01', Dose: '1 mg' });
    await press(page, 'Save');
    await follow(page, 'Change Warfarin');
    await fill(page, { Dose: '2 mg' });
    await field(page, 'The dose changed').check();
    await fill(page, { 'When did it change?': '1024-01-01' });
    await field(page, 'It was entered wrongly').check();
    await press(page, 'Save');
    await expect(page.getByRole('alert')).toContainText('When did it change');
  });
});

test('a section takes no typing while it is being saved, which would be lost', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'other-patient', '/intake/general-information/edit');
  const name = field(page, 'First name');
  const before = await name.inputValue();
  await page.route('**/api/patients/general-information?*', () => undefined);
  const saving = page.waitForRequest((request) => request.method() === 'PUT');
  await name.press('Enter');
  await saving;
  await page.keyboard.type('late');
  await expect(page.locator('[name=firstName]')).toHaveValue(before);
});

test('archiving a chart cancels its invitation', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'frontdesk', '/patients/new');
  await fill(page, {
    'First name': 'Wrongly',
    'Last name': 'Invited',
    'Date of birth': '1972-03-04',
    Email: 'stranger@example.com',
  });
  await press(page, 'Add patient');
  await expect(page.getByText('Sent to stranger@example.com')).toBeVisible();
  await press(page, 'Archive');
  await press(page.getByRole('alertdialog'), 'Archive');
  await expect(page.getByText('Wrongly is archived')).toBeVisible();
  await expect(page.getByText('Sent to stranger@example.com')).toBeHidden();
});
