import { readFile } from 'node:fs/promises';
import { Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
import { expect, PHONE, test } from './support/fixtures';
import { DEMO_PASSWORD, enterDemo, expectSoundScreen, field, press } from './support/steps';

test('an owner confirms their password, and the browser saves the whole practice', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'other-owner', '/practice');
  await press(page, 'Export everything');
  await field(page, 'Password').fill('Not-the-password-1');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Password')).toHaveAccessibleDescription(/This is not your password/);
  await expectSoundScreen(page);

  await field(page, 'Password').fill(DEMO_PASSWORD);
  const downloading = page.waitForEvent('download');
  await page.keyboard.press('Enter');
  const download = await downloading;
  await expect(page.getByText('The export has started')).toBeVisible();
  expect(download.suggestedFilename()).toMatch(/^practice-export-[\d-]{10}\.zip$/);
  const bytes = new Uint8Array(await readFile(await download.path()));
  const entries = await new ZipReader(new Uint8ArrayReader(bytes)).getEntries();
  expect(entries.map(({ filename }) => filename)).toEqual(
    expect.arrayContaining(['tables/patients.csv', 'fhir/Patient.ndjson', 'manifest.json']),
  );
});
