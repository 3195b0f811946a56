import { readFile } from 'node:fs/promises';
import { aPdf } from '../support/lab-files';
import { expect, PHONE, test } from './support/fixtures';
import { enterDemo, expectSoundScreen, field, fill, follow, press } from './support/steps';

test('a genetics report is uploaded, viewed, renamed, downloaded and deleted', async ({
  demo,
  visit,
}) => {
  const pdf = Buffer.from(await aPdf([['A fictional panel']]));
  const page = await visit(demo, PHONE);
  const choose = (name: string, buffer: Buffer) =>
    field(page, 'Choose a file').setInputFiles({ name, mimeType: 'application/pdf', buffer });
  await enterDemo(page, 'other-patient', '/genetics/new');
  await choose('letter.pdf', Buffer.from('Dear Tomas'));
  await expect(page.getByRole('alert')).toContainText('This is not a PDF');

  // Held, so that there is an upload to cancel.
  await page.route('**/genetics-files?*', () => undefined, { times: 1 });
  await choose('slow.pdf', pdf);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await press(page, 'Cancel');
  await choose('panel.pdf', pdf);
  await expect(page.getByRole('table').getByRole('link')).toHaveText(['panel']);

  await follow(page, 'panel');
  await expect(page.getByRole('dialog').locator('canvas')).toBeVisible();
  await expectSoundScreen(page);
  await press(page, 'Rename');
  await fill(page.getByRole('dialog'), { Name: 'Heart panel' });
  await press(page, 'Save');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect([download.suggestedFilename(), await readFile(await download.path())]).toEqual([
    'Heart panel.pdf',
    pdf,
  ]);
  await press(page, 'Delete');
  await press(page, 'Delete report');
  await expect(page.getByText('No genetics reports')).toBeVisible();
});

test('a report whose file is replaced keeps the earlier one', async ({ demo, visit }) => {
  const raw = (result: string) =>
    Buffer.from(
      `# MyHeritage DNA raw data.\nRSID,CHROMOSOME,POSITION,RESULT\n"rs1","1","101","${result}"\n`,
    );
  const page = await visit(demo, PHONE);
  const choose = (buffer: Buffer) =>
    field(page, 'Choose a file').setInputFiles({ name: 'raw.csv', mimeType: 'text/csv', buffer });
  await enterDemo(page, 'other-patient', '/genetics/new');
  await choose(raw('AA'));
  await follow(page, 'raw');
  await follow(page, 'Replace file');
  await choose(raw('GG'));

  await expect(page.getByRole('dialog')).toContainText('"GG"');
  const earlier = page.getByRole('region', { name: 'Earlier files' });
  await expect(earlier).toContainText('MyHeritage raw data');
  await expectSoundScreen(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    earlier.getByRole('button').click(),
  ]);
  expect(await readFile(await download.path())).toEqual(raw('AA'));
  await press(page, 'Delete');
  await press(page, 'Delete report');
  await expect(page.getByText('No genetics reports')).toBeVisible();
});
