import { DESKTOP, expect, PHONE, test } from './support/fixtures';
import {
  enterDemo,
  expectSoundScreen,
  field,
  follow,
  heading,
  holdRequests,
  openTab,
  press,
  typeKeys,
} from './support/steps';

test('a clinician keeps problems and vitals by keyboard', async ({ demo, visit }) => {
  const page = await visit(demo, DESKTOP);
  const { keyboard } = page;
  await enterDemo(page, 'other-owner', '/patients');
  await follow(page, /Tom[aá]s/);
  await follow(page, 'Problem list');

  const name = page.getByRole('combobox', { name: 'Add a problem' });
  const problems = page.getByRole('list', { name: 'Problems' });
  await typeKeys(name, 'prediab');
  await expect(page.getByRole('grid').getByRole('row')).toHaveText([/Prediabetes.*R73\.03/]);
  await expectSoundScreen(page);
  for (const key of ['ArrowDown', 'Enter', 'Enter']) await keyboard.press(key);
  await expect(problems).toContainText('Prediabetes R73.03');
  await expect(name).toBeFocused();
  await expect(name).toHaveValue('');

  // A code goes with the words that it came with.
  await keyboard.type('gout');
  await page.getByRole('row', { name: /M10\.9/ }).click();
  await name.fill('k219');
  await expect(field(page, 'Code')).toHaveValue('');
  // A late answer empties the form, so it takes nothing meanwhile. It leaves the focus where one has put it.
  const answer = await holdRequests(page, /problems/);
  await Promise.all([page.waitForRequest(/problems/), keyboard.press('Enter')]);
  await keyboard.type('asth');
  await expect(name).toHaveValue('k219');
  await expect(name).toBeFocused();
  await field(page, 'Code').click();
  answer();
  await expect(problems).toContainText('reflux disease without esophagitis K21.9');
  await expect(name).toHaveValue('');
  await expectSoundScreen(page);
  await expect(field(page, 'Code')).toBeFocused();

  await press(page, 'Change Prediabetes');
  await page.getByRole('dialog').getByLabel('Status').selectOption('Resolved');
  await press(page, 'Save');
  await expect(problems).toContainText('Prediabetes R73.03 Resolved');

  await openTab(page, 'Results', 'Vitals');
  await field(page, 'BP (mmHg)').click();
  for (const typed of ['118/76', '172', '98.2', '99', "5'5", '150']) {
    await keyboard.type(typed);
    await keyboard.press('Tab');
  }
  await expect(page.getByRole('status', { name: 'BMI' })).toHaveText('25.0');
  await keyboard.press('Enter');
  await expect(page.getByText('Pulse: 172 bpm is unusually high.')).toBeVisible();
  await expectSoundScreen(page);
  for (const key of ['Enter', 'Tab', 'Enter']) await keyboard.press(key);
  const saved = page.getByRole('list', { name: 'Saved vitals' }).getByText('118/76 mmHg');
  await expect(saved).toHaveCount(1);
  await expect(field(page, 'BP (mmHg)')).toBeFocused();
  await expect(field(page, 'Weight (lb)')).toHaveValue('');
  await page
    .getByRole('button', { name: /Take back/ })
    .first()
    .click();
  await press(page.getByRole('alertdialog'), 'Take back');
  await expect(saved).toHaveCount(0);
});

test('a patient reads a calculated marker with what it comes from', async ({ demo, visit }) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'patient', '/labs');
  await follow(page, 'Non-HDL cholesterol');
  await expect(heading(page, 'Formula')).toBeVisible();
  await expect(page.getByRole('row').nth(1)).toContainText(/134 mg\/dL.*195.*61/);
  await expectSoundScreen(page);
});
