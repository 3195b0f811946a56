import { PNG } from '../support/picture';
import { expect, PHONE, test } from './support/fixtures';
import {
  answer,
  enterDemo,
  expectSoundScreen,
  field,
  fill,
  follow,
  heading,
  openTab,
  press,
} from './support/steps';

// Other tests share this patient, and none of them looks at iodine or manganese.

async function openChart(page) {
  await enterDemo(page, 'other-owner', '/patients');
  await page
    .getByRole('main')
    .getByRole('link', { name: /^Lindqvist/ })
    .click();
  await expect(page).toHaveURL(/patients\/./);
}

test('a follow-up visit: check-in, labs, review, note, plan, and the patient’s reply', async ({
  demo,
  visit,
}) => {
  const [doctor, patient] = [await visit(demo), await visit(demo, PHONE)];
  const today = new Date().toLocaleDateString('en-CA', { timeZone: 'America/Chicago' });
  await openChart(doctor);
  await press(doctor, 'Ask for a check-in');
  await expect(doctor.getByText(/A check-in was asked for/)).toBeVisible();

  await test.step('the patient checks in and adds a result', async () => {
    await enterDemo(patient, 'other-patient');
    await follow(patient, 'Check in');
    await answer(patient, 'Hair', '2');
    await press(patient, 'Save check-in');
    await expect(heading(patient, 'Timeline')).toBeVisible();
    await patient.goto('/labs/new');
    await fill(patient, {
      Test: 'Iodine',
      'Date collected': today,
      Result: '41',
      Unit: 'mcg/dL',
      'Reference range': '60-120',
    });
    await press(patient, 'Save');
    await expect(heading(patient, 'Iodine')).toBeVisible();
  });

  await test.step('the clinician reviews it and writes the note', async () => {
    await doctor.reload();
    await expect(doctor.getByText(/Last check-in/)).toBeVisible();
    const chart = doctor.url();
    await doctor.goto(`${chart}/labs/review`);
    await press(doctor, /^Mark reviewed\s*: Iodine/);
    await expect(doctor.getByRole('table', { name: 'Reviews' })).toContainText('Iodine');
    await doctor.goto(`${chart}/notes`);
    await press(doctor, 'Write a note');
    await press(doctor, 'Insert what changed');
    await expect(field(doctor, 'Objective')).toHaveValue(/Iodine: 41 .* \(low; range 60-120\)/);
    await fill(doctor, { Assessment: 'Low iodine' });
    await expectSoundScreen(doctor);
    await press(doctor, 'Sign');
    await field(doctor, 'Let the patient see it').check();
    await press(doctor, 'Sign note');
    await expect(doctor.getByText('The patient can see this')).toBeVisible();
  });

  await test.step('and publishes a plan', async () => {
    await openTab(doctor, 'Treatment');
    await press(doctor, 'Write a plan');
    await expect(doctor.getByRole('region', { name: 'Keep in mind' })).toContainText(
      'Monthly budget',
    );
    await press(doctor, 'Add a treatment');
    await fill(doctor, { Name: 'Potassium iodide' });
    await press(doctor, 'Add a test');
    await fill(doctor, { Test: 'Manganese', 'Due on': today });
    await press(doctor, 'Publish');
    await expect(doctor.getByRole('alert')).toContainText('Dose: Enter a dose');
    await fill(doctor, { Dose: '150 mcg' });
    await expectSoundScreen(doctor);
    await press(doctor, 'Publish');
    await press(doctor, 'Publish plan');
    await expect(doctor.getByRole('button', { name: 'Revise the plan' })).toBeVisible();
    await follow(doctor, 'Dashboard');
    await expect(doctor.getByRole('region', { name: 'Labs due' })).toContainText('Manganese');
  });

  await test.step('the patient reads both, starts the iodine, and writes back', async () => {
    await patient.goto('/notes');
    await follow(patient, /Low iodine/);
    await expect(heading(patient, 'Assessment')).toBeVisible();
    await patient.goto('/');
    await patient.getByRole('region', { name: 'Labs due' }).getByRole('link').click();
    await press(patient, /Add to medication list/);
    await press(patient, 'Save to the list');
    await expect(patient.getByText('On the medication list')).toBeVisible();
    await patient.goto('/messages/new');
    await expect(patient.getByText('Messages are not for emergencies')).toBeVisible();
    await fill(patient, { Subject: 'The iodine', Message: 'Is <b>this</b> the one?' });
    await field(patient, 'Attach a file').setInputFiles({
      name: 'label.png',
      mimeType: 'image/png',
      buffer: Buffer.from(PNG),
    });
    await expect(patient.getByRole('button', { name: 'Remove label.png' })).toBeVisible();
    await press(patient, 'Send');
    await expect(heading(patient, 'The iodine')).toBeVisible();
  });

  await doctor.reload();
  await follow(doctor, 'Messages 1 unread');
  await follow(doctor, /^The iodine/);
  await expect(doctor.getByText('Is <b>this</b> the one?')).toBeVisible();
  const saving = doctor.waitForEvent('download');
  await press(doctor, /^label\.png/);
  expect((await saving).suggestedFilename()).toBe('label.png');
  await expect(doctor.getByRole('link', { name: /unread/ })).toHaveCount(0);
  await fill(doctor, { Reply: 'Yes.' });
  await openTab(doctor, 'Treatment');
  await expect(heading(doctor, 'Labs to repeat')).toBeVisible();
  await doctor.goBack();
  await expect(field(doctor, 'Reply')).toHaveValue('Yes.');
  await press(doctor, 'Send');
  await expect(doctor.getByRole('list', { name: 'Messages' })).toContainText('Yes.');
});

test('a note outlives its tab, and a second writer overwrites nothing', async ({ demo, visit }) => {
  const first = await visit(demo);
  await openChart(first);
  await openTab(first, 'Visits');
  await press(first, 'Write a note');
  await expect(heading(first, 'Draft note')).toBeVisible();
  const second = await visit(demo);
  await enterDemo(second, 'other-owner', first.url());
  await expect(heading(second, 'Draft note')).toBeVisible();

  const saved = first.waitForResponse((response) => response.request().method() === 'PUT');
  await fill(first, { Subjective: 'From the first', Plan: 'Rest' });
  await saved;
  await expect(first.getByText('Draft saved')).toBeVisible();
  await first.close();

  await fill(second, { Subjective: 'From the second' });
  await expect(second.getByText('From the first')).toBeVisible();
  await expect(field(second, 'Plan')).toHaveValue('Rest');
  await press(second, 'Keep both');
  await expect(second.getByText('Draft saved')).toBeVisible();
  await second.reload();
  await expect(field(second, 'Subjective')).toHaveValue('From the first\n\nFrom the second');
});
