import { expect, PHONE, test } from './support/fixtures';
import { enterDemo, expectSoundScreen, follow, holdRequests, press } from './support/steps';

test('a patient withholds a part, and is told what a practice would keep', async ({
  demo,
  visit,
}) => {
  const [patient, staff] = [await visit(demo, PHONE), await visit(demo)];
  async function shareHistory(isShared: boolean) {
    await press(patient, /^Choose what they see/);
    await patient.getByRole('checkbox', { name: /^Medical history/ }).setChecked(isShared);
    const answer = await holdRequests(patient, /care-links/);
    await press(patient, 'Save');
    // A part that was unticked during the save would look withheld, and stay shared.
    const labs = patient.getByRole('checkbox', { name: /^Lab/ });
    await labs.press('Space');
    await expect(labs).toBeChecked();
    answer();
    await expect(
      patient.getByText(isShared ? 'your whole record' : 'except: Medical history'),
    ).toBeVisible();
  }

  await enterDemo(patient, 'other-patient', '/practices');
  await shareHistory(false);
  await enterDemo(staff, 'other-owner', '/patients');
  await follow(staff.getByRole('row').filter({ hasText: '1 withheld' }), /,/);
  await expect(staff.getByText('Allergies withheld')).toBeVisible();

  await press(patient, /^Stop sharing with/);
  await expect(patient.getByRole('alertdialog')).toContainText('a dated, read-only copy');
  await expectSoundScreen(patient);
  await press(patient, 'Keep sharing');
  await shareHistory(true);
});
