import { expect, PHONE, test } from './support/fixtures';
import { enterDemo, expectSoundScreen, field, fill, follow, heading, press } from './support/steps';

test('a patient pays online, and downloads a superbill whose diagnoses were chosen', async ({
  demo,
  visit,
}) => {
  const owner = await visit(demo);
  await enterDemo(owner, 'owner', '/patient-billing?view=owed');
  await follow(owner, 'Nora Bélanger');
  await follow(owner.getByRole('row', { name: /Vitamin D3/ }), /^Invoice/);
  const ofVisit = await heading(owner, /^Invoice \d+$/).innerText();
  await press(owner, 'Change diagnoses');
  await field(owner, 'Another diagnosis').fill('Tired');
  await press(owner, 'Save diagnoses');
  await expect(owner.getByRole('alert')).toContainText('needs an ICD-10-CM code');
  await expectSoundScreen(owner);
  await field(owner, 'Another diagnosis').fill('R53.83');
  await press(owner, 'Save diagnoses');
  await expect(owner.getByRole('region', { name: 'Superbill' })).toContainText('R53.83');
  await owner.goBack();
  await follow(owner, 'New invoice');
  await fill(owner, { Description: 'Letter for work', 'Price (USD)': '25' });
  await press(owner, 'Issue invoice');
  const toPay = await heading(owner, /^Invoice \d+$/).innerText();

  const patient = await visit(demo, PHONE);
  await enterDemo(patient, 'patient', '/bills');
  await follow(patient, toPay);
  await press(patient, 'Pay online');
  await press(patient, 'Pay with a pretend card');
  await expect(patient.getByText('Your payment has arrived')).toBeVisible();
  await patient.reload();
  await expect(patient.getByRole('row', { name: /Letter for work/ })).toContainText('Paid');
  await expect(patient.getByText('Payment, online')).toHaveCount(1);

  await follow(patient, ofVisit);
  const downloading = patient.waitForEvent('download');
  await press(patient, 'Download superbill');
  expect((await downloading).suggestedFilename()).toMatch(/^Superbill [\d-]+\.pdf$/);
});
