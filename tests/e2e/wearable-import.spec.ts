import type { Page } from '@playwright/test';
import { anAppleExport, aRecord, aZip } from '../support/wearable-files';
import { expect, PHONE, test } from './support/fixtures';
import { enterDemo, expectSoundScreen, field, follow, press } from './support/steps';

function choose(page: Page, name: string, content: string | Uint8Array) {
  const buffer = Buffer.from(content);
  return field(page, 'Choose a file').setInputFiles({ name, mimeType: 'text/plain', buffer });
}

test('an Apple Health zip is checked, broken off, run again with no duplicates, and undone', async ({
  demo,
  visit,
}) => {
  const minuteOf = (index: number) =>
    new Date(Date.UTC(2024, 2, 13, 0, index)).toISOString().slice(0, 16).replace('T', ' ');
  const zip = await aZip({
    'apple_health_export/export.xml': anAppleExport(
      '<Me HKCharacteristicTypeIdentifierDateOfBirth="1931-02-03"/>',
      aRecord('BodyMass', 70, 'kg', '2024-03-14 07:00'),
      ...Array.from({ length: 2 * 1440 }, (_, index) =>
        aRecord('StepCount', 5, 'count', minuteOf(index)),
      ),
    ),
  });
  const page = await visit(demo);
  async function saveSteps() {
    await choose(page, 'export.zip', zip);
    await expect(page.getByRole('listitem').filter({ hasText: 'Steps' })).toContainText(
      '7,200 steps',
    );
    await page.getByRole('checkbox', { name: /^Weight/ }).uncheck();
    await expect(page.getByRole('button', { name: 'Save 2,880 readings' })).toBeDisabled();
    await page.getByRole('checkbox', { name: /I have checked/ }).check();
    await press(page, 'Save 2,880 readings');
  }
  await enterDemo(page, 'other-patient', '/wearables');
  await follow(page.getByRole('main'), /^Import$/);

  let calls = 0;
  await page.route('**/metric-values/bulk*', (route) =>
    ++calls === 2 ? route.abort() : route.continue(),
  );
  await saveSteps();
  await expect(page.getByRole('alert')).toContainText(
    'Some or all of export.zip may be in the record',
  );
  await expectSoundScreen(page);
  await press(page, 'Continue');
  await expect(page.getByText('2,880 readings saved')).toBeVisible();

  await follow(page.getByRole('main'), /^Import$/);
  await saveSteps();
  await expect(page.getByText('2,880 readings were already in the record.')).toBeVisible();
  await expect(page.getByRole('link', { name: /^Steps/ })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('7,200');

  await follow(page, 'Imported files');
  const undo = page.getByRole('button', { name: 'Undo export.zip' });
  await undo.last().click();
  await press(page, 'Undo import');
  // The second import brought the same readings, so they stay.
  await expect(undo).toHaveCount(1);
  await expect(page.getByRole('main')).toContainText('2,880');
  await undo.click();
  await press(page, 'Undo import');
  await expect(page.getByText('No imported files')).toBeVisible();
});

test('a table is mapped and asked about, and a file on the wrong page is sent to its own', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'other-patient', '/wearables/import');
  await choose(page, 'labs.csv', 'Date,Test,Result\n2024-03-14,Ferritin,30\n');
  await expect(page.getByRole('alert')).toContainText('Import it under Lab results');
  await expectSoundScreen(page);

  await choose(page, 'vikt.csv', 'Dag;Vikt\n03.04.2024;90,5\n');
  await page.getByRole('combobox', { name: 'Vikt' }).selectOption('Weight');
  await field(page, 'Day, then month').check();
  await page.getByRole('radio', { name: 'kg' }).check();
  await expect(page.getByRole('region', { name: 'vikt.csv' })).toContainText(
    /Apr 3, 2024\s*199.5 lb/,
  );
  await expect(page.getByRole('button', { name: 'Save 1 reading' })).toBeEnabled();
  await expectSoundScreen(page);

  await page.goto('/labs/import');
  await choose(page, 'steps.csv', 'Date,Steps\n2024-03-14,8412\n');
  await expect(page.getByRole('alert')).toContainText('Import it under Wearables');
});

test('times in UTC fall on the day of the patient’s device, and an unread column can be mapped', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo, { timezoneId: 'Asia/Tokyo' });
  const reported = page.waitForResponse('**/account/device-time-zone');
  await enterDemo(page, 'other-patient', '/wearables/import');
  expect((await reported).request().postDataJSON()).toEqual({ timeZone: 'Asia/Tokyo' });

  // It is still March 14 at the practice.
  const seconds = Date.UTC(2024, 2, 14, 20) / 1000;
  await choose(page, 'home.csv', `timestamp,Pul,Vikt\n${seconds},66 bpm,90.5 kg\n`);
  const preview = page.getByRole('region', { name: 'home.csv' });
  await expect(preview).toContainText(/Mar 15, 2024\s*66 bpm/);
  const skip = page.getByText('column “Vikt”');
  await expect(skip).toBeVisible();

  await page.getByText('Columns', { exact: true }).click();
  await page.getByRole('combobox', { name: 'Vikt' }).selectOption('Weight');
  await expect(preview).toContainText('199.5 lb');
  await expect(skip).toBeHidden();
});
