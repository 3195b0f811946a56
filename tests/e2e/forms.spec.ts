import { expect, PHONE, test } from './support/fixtures';
import {
  answer,
  enterDemo,
  expectSoundScreen,
  field,
  fill,
  follow,
  heading,
  holdRequests,
  openTab,
  press,
} from './support/steps';

test('a form is built, sent, answered and signed on a phone, and read in the chart', async ({
  demo,
  visit,
}) => {
  const doctor = await visit(demo);
  const phone = await visit(demo, PHONE);
  const dialog = doctor.getByRole('dialog');
  await enterDemo(doctor, 'clinician', '/form-builder');

  await test.step('a scored question that alerts is published', async () => {
    await press(doctor, 'New form');
    await fill(doctor, { Title: 'Night check' });
    await press(doctor, 'Choice');
    await fill(doctor, {
      Question: 'Do you feel safe?',
      'Answer 1': 'Yes',
      'Points: Answer 1': '0',
      'Points: Answer 2': '4',
    });
    await field(doctor, 'Alerts: Answer 2').check();
    await press(doctor, 'Publish');
    await expect(doctor.getByText('Enter the words of each answer')).toBeVisible();
    await fill(doctor, { 'Answer 2': 'No' });
    await press(doctor, 'Add band');
    await fill(doctor, { 'Band 1': 'Worrying', 'Lowest score: Band 1': '3' });
    await expectSoundScreen(doctor);
    await press(doctor, 'Publish');
    await press(doctor.getByRole('alertdialog'), 'Publish');
    await expect(doctor.getByText('Version 1 is in use.')).toBeVisible();
  });

  await test.step('it is sent with a consent, and opened by a link', async () => {
    await doctor.goto('/patients');
    await doctor.getByRole('main').getByRole('searchbox').fill('ogrady');
    await follow(doctor, /Grady/);
    await openTab(doctor, 'History', 'Forms');
    await press(doctor, 'Send forms');
    await field(dialog, 'Night check').check();
    await field(dialog, 'Financial policy').check();
    await press(dialog, 'Send');
    await press(doctor, 'Show a QR code');
    await phone.goto(await dialog.getByText('/fill/').innerText());
    await press(dialog, 'Close');
  });

  await test.step('a guardian draws a signature', async () => {
    await press(phone, 'Sign and send');
    await expect(phone.getByRole('alert')).toContainText('Sign the form');
    await phone.getByLabel(/parent or guardian/).check();
    await fill(phone, { 'Your full name': 'Zoë Ñandú' });
    await press(phone, 'Draw to sign');
    const pad = phone.locator('svg.touch-none');
    await pad.dragTo(pad, { sourcePosition: { x: 20, y: 20 }, targetPosition: { x: 150, y: 60 } });
    await expectSoundScreen(phone);
    await press(phone, 'Sign and send');
  });

  await test.step('an answer survives a reload, and brings up the urgent help', async () => {
    await answer(phone, 'Do you feel safe?', 'No');
    await expect(phone.getByText('Draft kept')).toBeVisible();
    await phone.reload();
    await expect(phone.getByRole('alert')).toContainText('988');
    const release = await holdRequests(phone, /api\//);
    await phone.getByRole('button', { name: 'Send', exact: true }).dblclick();
    // An answer that was changed now would not be the one that is sent.
    const safe = phone.getByRole('group', { name: 'Do you feel safe?' });
    await safe.getByRole('radio', { name: 'Yes' }).press('Space');
    await expect(safe.getByRole('radio', { name: 'No' })).toBeChecked();
    release();
    await expect(heading(phone, 'All done')).toBeVisible();
    await expect(phone.getByRole('alert')).toContainText('has been told');
  });

  await test.step('the clinician takes up the alert, and withdraws the consent', async () => {
    await doctor.goto('/inbox');
    await follow(doctor, /Do you feel safe/);
    await expect(doctor.getByText('4 (Worrying)')).toBeVisible();
    await press(doctor, 'I will take this up');
    await expect(doctor.getByText(/^Alert taken up by/)).toBeVisible();
    await openTab(doctor, 'History', 'Forms');
    await expect(doctor.getByRole('link', { name: /Night check/ })).toHaveCount(1);
    await follow(doctor, /^Financial policy/);
    await expect(doctor.getByText('Zoë Ñandú (parent or guardian)')).toBeVisible();
    const downloading = doctor.waitForEvent('download');
    await press(doctor, 'Download PDF');
    expect((await downloading).suggestedFilename()).toMatch(/^Financial policy .*\.pdf$/);
    await press(doctor, 'Withdraw');
    await press(doctor.getByRole('alertdialog'), 'Withdraw');
    await expect(doctor.getByText('Withdrawn', { exact: true })).toBeVisible();
    await expectSoundScreen(doctor);
  });
});
