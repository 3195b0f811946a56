import { aDocument, anObservation, loinc, pq, results, vitalSigns } from '../support/ccda';
import { aZip } from '../support/wearable-files';
import { expect, PHONE, test } from './support/fixtures';
import { chooseLabFile } from './support/main-job';
import { enterDemo, expectSoundScreen, field, follow, press } from './support/steps';

const time = '202403140830-0500';
const TOMAS = { given: 'Tomas', family: 'Lindqvist', born: '' };
const PRESSURE = vitalSigns(
  anObservation(loinc('8480-6', 'Systolic'), pq(137, 'mm[Hg]'), { time }),
  anObservation(loinc('8462-4', 'Diastolic'), pq(83, 'mm[Hg]'), { time }),
);

test('a portal’s zip brings results and vital signs, and the vital signs can be undone', async ({
  demo,
  visit,
}) => {
  const lithium = anObservation(loinc('14334-7', 'Lithium'), pq('0.8', 'mmol/L'), { time });
  const zip = await aZip({
    'IHE_XDM/Tomas1/DOC0001.XML': aDocument([results([lithium]), PRESSURE], TOMAS),
    'IHE_XDM/Tomas1/STYLE.XSL': '<xsl:stylesheet/>',
  });
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'other-patient');
  await chooseLabFile(page, 'summary.zip', Buffer.from(zip));
  await expect(page.getByRole('table', { name: 'Vital signs read from the file' })).toContainText(
    '137/83',
  );
  await expectSoundScreen(page);
  await field(page, 'Save the vital signs').uncheck();
  await expect(page.getByRole('button', { name: 'Save 1 result', exact: true })).toBeEnabled();
  await field(page, 'Save the vital signs').check();
  await press(page, 'Save 1 result and 1 vital sign');
  await expect(page.getByText('1 vital sign saved under Wearables.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Lithium' })).toBeVisible();

  await page.goto('/wearables/blood-pressure?until=2024-03-14&view=readings');
  await expect(page.getByRole('table')).toContainText('137/83');
  await page.goto('/wearables');
  await follow(page, 'Imported files');
  await press(page, 'Undo summary.zip');
  await press(page, 'Undo import');
  await expect(page.getByText('Import undone')).toBeVisible();
  await page.goto('/wearables/blood-pressure?until=2024-03-14&view=readings');
  await expectSoundScreen(page);
  await expect(page.getByRole('main')).not.toContainText('137/83');
});

test('someone else’s vital signs, in a Windows encoding, wait for a confirmation', async ({
  demo,
  visit,
}) => {
  const document = aDocument([PRESSURE], { given: 'Renée', family: 'Núñez' });
  const page = await visit(demo);
  await enterDemo(page, 'other-patient');
  await chooseLabFile(
    page,
    'visit.xml',
    Buffer.from(document.replace('UTF-8', 'windows-1252'), 'latin1'),
  );
  await expect(page.getByText('The name in the file is Renée Núñez')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Save 1 vital sign' })).toBeDisabled();
});
