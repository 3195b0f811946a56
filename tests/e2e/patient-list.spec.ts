import { readFile } from 'node:fs/promises';
import { callRounds } from './support/call-rounds';
import { expect, PHONE, test } from './support/fixtures';
import {
  enterDemo,
  expectLoadedScreen,
  expectSoundScreen,
  field,
  fill,
  follow,
  heading,
  openTab,
  press,
} from './support/steps';

const LIST =
  'Our patients\r\nSurname;First name;DOB;Zip\r\nQuiñones;Inés;03/04/1961;02134\r\nQuiñones;Raúl;31/02/1960;02134\r\n';

test('a practice imports its list, is warned of a duplicate, archives and exports', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'other-owner', '/practice/import');
  await field(page, 'Choose a file').setInputFiles({
    name: 'list.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(LIST, 'latin1'),
  });
  const report = page.getByRole('table', { name: 'Report' });
  await expect(report).toContainText(/Row 4.*Date of birth: “31\/02\/1960” is not a date/);
  await press(page, 'To add (1)');
  await expect(report).toContainText('Inés Quiñones, born Apr 3, 1961');
  await expectSoundScreen(page);
  await press(page, 'Import 1 patient');
  await expect(page.getByText('Added: 1 · Left out: 1')).toBeVisible();

  await page.goto('/patients');
  await follow(page, 'Add patient');
  await fill(page, {
    'First name': 'Ines',
    'Last name': 'Quinones',
    'Date of birth': '1961-04-03',
  });
  await expect(page.getByRole('button', { name: 'Add as another person' })).toBeVisible();
  await follow(page, 'Inés Quiñones');
  await openTab(page, 'Admin');
  await press(page, 'Archive');
  await press(page.getByRole('alertdialog'), 'Archive');
  await openTab(page, 'Summary');
  await expect(page.getByText('Inés is archived')).toBeVisible();

  await page.goto('/patients?status=archived');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  expect(await readFile(await download.path(), 'utf8')).toContain(
    'Quiñones,Inés,,1961-04-03,,,,Archived',
  );
  await expectSoundScreen(page);
  await follow(page, 'Quiñones, Inés');
  await press(page, 'Restore');
  await expect(page.getByText('Inés has no login')).toBeVisible();
});

test('a chart opens in one round of calls, and pointing at a link fetches only code', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'clinician', '/patients');
  const link = page.getByRole('link', { name: 'Bélanger, Nora' });
  await link.waitFor();
  expect(await callRounds(page, () => link.hover())).toEqual([]);
  // Left where it is, the pointer would come to rest on a link of the chart.
  await page.mouse.move(0, 0);

  const rounds = await callRounds(page, async () => {
    await link.press('Enter');
    await expect(heading(page, 'Latest results')).toBeVisible();
    await expectLoadedScreen(page);
  });
  expect(rounds).toEqual([expect.arrayContaining(['/api/patient/latest-results'])]);

  const code = page.waitForRequest('**/assets/*.js');
  await page.getByRole('link', { name: 'Results', exact: true }).focus();
  await code;
});
