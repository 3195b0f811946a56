import { expect, test } from './support/fixtures';
import {
  enterDemo,
  expectSoundScreen,
  field,
  fill,
  openTab,
  press,
  typeKeys,
} from './support/steps';

test('an allergy that is typed in stops a medication and a plan until there is a reason', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  const { keyboard } = page;
  await enterDemo(page, 'clinician', '/patients/new');
  await fill(page, { 'First name': 'Alma', 'Last name': 'Reyes', 'Date of birth': '1971-06-02' });
  await page.getByLabel('Send an invitation now').uncheck();
  await field(page, 'Last name').press('Enter');
  await openTab(page, 'History', 'Allergies');
  const chart = new URL(page.url()).pathname.replace('/allergies', '');

  await typeKeys(field(page, 'Allergic to'), 'penic');
  for (const key of ['ArrowDown', 'Tab']) await keyboard.press(key);
  await keyboard.type('hives\n');
  await expect(page.getByRole('region', { name: 'Patient' })).toContainText(
    'Allergies: Penicillin (hives)',
  );
  await expect(field(page, 'Allergic to')).toBeFocused();
  await expect(field(page, 'Allergic to')).toHaveValue('');
  await expectSoundScreen(page);

  await page.goto(`${chart}/intake/medication-statements/new`);
  await field(page, 'Name').fill('Augmentin 875');
  await keyboard.press('Enter');
  const warning = page.getByRole('alertdialog', { name: 'Allergy warning' });
  await expect(warning).toContainText('Amoxicillin is one of the penicillins.');
  await expectSoundScreen(page);
  await keyboard.press('Escape');
  await expect(page.getByRole('alert')).toContainText('This was not saved');
  await field(page, 'Name').press('Enter');
  await expect(field(warning, 'Reason for going on')).toBeFocused();
  await keyboard.type('Oral challenge was negative\n');
  await expect(page.getByRole('region', { name: 'Taking now' })).toContainText('Augmentin 875');

  await openTab(page, 'Treatment');
  await press(page, /plan$/);
  await press(page, 'Add a treatment');
  await fill(page, { Name: 'Augmentin 875', Dose: '1 tablet' });
  await press(page, 'Publish');
  await press(page, 'Publish plan');
  await press(warning, 'Go on for the same reason');
  await expect(page.getByText('Plan published')).toBeVisible();

  await openTab(page, 'History', 'Allergies');
  await expect(
    page.getByRole('region', { name: 'Given despite an allergy' }).getByRole('listitem'),
  ).toHaveText([
    /Oral challenge was negative.*Care plan/,
    /Oral challenge was negative.*Medication list/,
  ]);
});
