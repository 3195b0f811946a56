import { expect, PHONE, test } from './support/fixtures';
import { enterDemo, expectSoundScreen, field, follow, press } from './support/steps';

test('a patient pays online, and downloads a superbill with the diagnoses that were chosen', async ({
  demo,
  visit,
}) => {
  const patient = await visit(demo, PHONE);
  await enterDemo(patient, 'patient', '/bills');
  const row = patient
    .getByRole('table', { name: 'Invoices' })
    .getByRole('row', { name: /Vitamin D3/ });
  const name = await row.getByRole('link').innerText();
  await follow(row, name);
  await press(patient, 'Pay online');
  await press(patient, 'Pay with a pretend card');
  await expect(patient.getByText('Your payment has arrived')).toBeVisible();
  await patient.reload();
  await expect(row).toContainText('Paid');
  await expect(patient.getByText('Payment, online')).toHaveCount(1);

  const owner = await visit(demo);
  await enterDemo(owner, 'owner', '/patient-billing?view=takings');
  await follow(owner, 'Nora Bélanger');
  await follow(owner, name);
  await press(owner, 'Change diagnoses');
  await field(owner, 'Another diagnosis').fill('Tired');
  await press(owner, 'Save diagnoses');
  await expect(owner.getByRole('alert')).toContainText('needs an ICD-10-CM code');
  await field(owner, 'Another diagnosis').fill('R53.83');
  await expectSoundScreen(owner);
  await press(owner, 'Save diagnoses');
  await expect(owner.getByRole('region', { name: 'Superbill' })).toContainText('R53.83');

  await follow(row, name);
  const downloading = patient.waitForEvent('download');
  await press(patient, 'Download superbill');
  expect((await downloading).suggestedFilename()).toMatch(/^Superbill [\d-]+\.pdf$/);
});
