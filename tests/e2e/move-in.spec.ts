import type { Page } from '@playwright/test';
import { aZip } from '../support/wearable-files';
import { expect, test } from './support/fixtures';
import { answer, enterDemo, expectSoundScreen, field, follow, press } from './support/steps';

const LIST = 'Client ID,First,Last,Born on,Referred by\n007,Odile,Varga,03/04/1961,A friend\n';

async function choose(page: Page, source: string, name: string, content: string | Uint8Array) {
  await answer(page, 'What does the file hold?', source);
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  await field(page, 'Choose a file').setInputFiles(file);
}

test('an owner corrects a dry run, imports, settles a doubtful file and undoes it', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'other-owner', '/practice/import');
  await choose(page, 'Patients', 'clients.csv', LIST);
  await expect(page.getByText('Choose the column that holds: Date of birth.')).toBeVisible();
  await page.getByLabel(/^Born on/).selectOption('Date of birth');
  await page.getByLabel(/^Which comes first in a date/).selectOption('Day, then month');
  await expect(page.getByRole('table', { name: 'Report' })).toContainText(
    '007: Odile Varga, born Apr 3, 1961',
  );
  await expectSoundScreen(page);
  await press(page, 'Import 1 patient');

  await follow(page, 'Import another file');
  await choose(
    page,
    'Documents',
    'files.zip',
    await aZip({ 'Odile Varga/Letter.rtf': '{\\rtf1 Dear colleague}' }),
  );
  await press(page, 'Import 1 file');
  await press(page, /^Say whose/);
  await page
    .getByRole('dialog')
    .getByLabel(/Odile Varga.*Id 007/)
    .check();
  await expectSoundScreen(page);
  await press(page, 'Put it in this chart');
  await expect(page.getByText('Added: 1')).toBeVisible();

  await press(page, 'Undo');
  await press(page, 'Undo the import');
  await expect(page.getByText('Removed: 1')).toBeVisible();
});
