import { readFile } from 'node:fs/promises';
import { aPdf, aWorkbook, row } from '../support/lab-files';
import { expect, PHONE, test } from './support/fixtures';
import { chooseLabFile } from './support/main-job';
import { enterDemo, expectSoundScreen, field, fill, follow, heading, press } from './support/steps';

test('a PDF is shown beside what was read, corrected, kept, and undone', async ({
  demo,
  visit,
}) => {
  const edges = [40, 200, 280, 360];
  const pdf = Buffer.from(
    await aPdf([
      [
        'Patient: Tomas Lindqvist',
        'Collected: 03/04/2024',
        row(edges, 'Test', 'Result', 'Units', 'Range'),
        row(edges, 'Selenium', '58', 'ug/L', '70-150'),
        row(edges, 'Copper', '99', 'ug/dL', '70-140'),
      ],
    ]),
  );
  const page = await visit(demo);
  await enterDemo(page, 'other-patient');
  await chooseLabFile(page, 'minerals.pdf', pdf);
  await expect(
    page.getByRole('figure', { name: 'Page 1 of minerals.pdf' }).locator('canvas'),
  ).toBeVisible();
  await expect(page.getByRole('button', { name: 'Save 0 results' })).toBeDisabled();
  await field(page, 'Day, then month').check();

  await press(page, 'Correct Selenium of Apr 3, 2024');
  await fill(page.getByRole('dialog'), { Result: '85' });
  await press(page, 'Use this');
  await press(page, 'Correct Copper of Apr 3, 2024');
  await press(page, 'Leave it out');
  await expectSoundScreen(page);
  await press(page, 'Save 1 result');

  await follow(page, 'Selenium');
  await expect(page.getByRole('region', { name: 'Latest result' })).toContainText(
    /85 µg\/L\s*Normal/,
  );
  await follow(page, /^Sources/);
  await follow(page.getByRole('region', { name: '1 source' }), 'minerals.pdf');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download minerals.pdf'),
  ]);
  expect(await readFile(await download.path())).toEqual(pdf);
  await press(page, 'Undo minerals.pdf');
  await press(page, 'Undo import');
  await expect(heading(page, 'Imported files')).toBeVisible();
  await follow(page.getByRole('main'), 'Lab results');
  await expect(page.getByRole('table')).not.toContainText('Selenium');
});

test('a workbook with unknown headings is mapped, and one of several people is not kept', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'other-patient');
  await chooseLabFile(
    page,
    'svar.xlsx',
    await aWorkbook([
      ['MRN', 'Analys', 'Svar'],
      ['71', 'Jod', 120],
      ['72', 'Jod', 95],
    ]),
  );
  await page.getByRole('combobox', { name: 'Analys' }).selectOption('Test name');
  await page.getByRole('combobox', { name: 'Svar' }).selectOption('Result');
  await field(page, '72 (1 result)').check();
  await page.getByLabel('When was the sample taken?').fill('2024-02-01');
  await expect(page.getByRole('table')).toContainText(/Jod\s*Feb 1, 2024\s*95/);
  await expectSoundScreen(page);
  await press(page, 'Save 1 result');
  await follow(page, 'Imported files');
  await expect(page.getByRole('button', { name: 'Undo svar.xlsx' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Download svar.xlsx' })).toBeHidden();
});

test('pasted text is read, and a test that is not known is checked first', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'other-patient', '/labs/import');
  await fill(page, { 'Pasted results': 'Collected: 14 March 2024\nLipase: 210 U/L (13-60) H' });
  await press(page, 'Read this text');
  await press(page, 'It is right');
  await expect(page.getByRole('table')).toContainText(
    /Lipase\s*Mar 14, 2024\s*210 U\/L\s*13 – 60\s*High/,
    { useInnerText: true },
  );
});
