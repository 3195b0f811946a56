import { expect, PHONE, test } from './support/fixtures';
import {
  enterDemo,
  expectSoundScreen,
  field,
  fill,
  follow,
  heading,
  openTab,
  press,
} from './support/steps';

test('a trial is started in one line, decided at the visit, and counted', async ({
  demo,
  visit,
}) => {
  const doctor = await visit(demo);
  const dialog = doctor.getByRole('dialog');
  await enterDemo(doctor, 'clinician', '/outcomes');

  await test.step('a number of the outcomes opens its patients', async () => {
    const losartan = doctor.getByRole('region', { name: /^Losartan/ });
    await expect(losartan).toContainText('Median');
    await expectSoundScreen(doctor);
    await press(losartan, '1 Not taken');
    await dialog.getByRole('link').click();
    await expect(doctor.getByText(/^The log shows \d+ of \d+ doses skipped/)).toBeVisible();
    await press(doctor, 'Change');
    await fill(dialog, { 'Baseline before it': '28' });
    await press(dialog, 'Save');
    await expect(doctor.getByText(/^28 days, from/)).toBeVisible();
    await press(doctor, 'Share with the patient');
    await expect(doctor.getByRole('button', { name: 'Stop sharing' })).toBeVisible();
    await expectSoundScreen(doctor);
  });

  await test.step('a new medication is offered a trial, which orders its retest', async () => {
    await openTab(doctor, 'Visits');
    await press(doctor, 'Write a note');
    await press(doctor, 'Medication');
    await fill(doctor, { 'Start a medication or supplement': 'Selenium', Dose: '100 mcg' });
    await press(doctor, 'Start today');
    await press(doctor, /^Start a trial\s*of Selenium/);
    await field(dialog, 'What should change').selectOption({ label: 'TPO antibodies' });
    await field(dialog, 'It should').selectOption('down');
    await fill(dialog, { 'Target, if any': '1,5' });
    await press(dialog, 'Start the trial');
    await expect(dialog.getByRole('alert')).toContainText('without commas');
    await fill(dialog, { 'Target, if any': '35' });
    await doctor.keyboard.press('Enter');
    const plan = doctor.getByRole('list', { name: 'Entered under Plan' });
    await expect(plan).toContainText('Trial of Selenium: TPO antibodies down to 35 IU/mL');
    await expect(plan).toContainText('Order TPO antibodies');
  });

  await test.step('a decision goes into the open note', async () => {
    await press(doctor, /^Decide\s*on Losartan/);
    await field(dialog, 'Stop').check();
    await press(dialog, 'Close the trial');
    await expect(doctor.getByRole('list', { name: 'Entered under Assessment' })).toContainText(
      /Trial of Losartan.*not taken.*Decision: stop/,
    );
    await doctor.goto('/inbox');
    await expect(
      doctor.getByRole('region', { name: 'Trials to review' }).getByRole('figure').first(),
    ).toBeVisible();
  });

  await test.step('the patient sees what was shared, and no other', async () => {
    const patient = await visit(demo, PHONE);
    await enterDemo(patient, 'patient');
    const card = patient.getByRole('region', { name: 'Is it working?' });
    await expect(card).toContainText(/Sleep score rose .* meets the target of 78/);
    await expect(card).not.toContainText('Psyllium');
    await follow(card, 'Screens off by 9:30');
    await expect(heading(patient, 'About this trial')).toBeVisible();
    await expectSoundScreen(patient);
  });
});
