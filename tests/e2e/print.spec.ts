import { extractText } from 'unpdf';
import { expect, test } from './support/fixtures';
import { enterDemo, expectLoadedScreen, follow, heading } from './support/steps';

test('every printed sheet names the patient, and none has the app’s controls', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'patient');
  await follow(page, 'Print a summary');
  await expect(heading(page, 'Latest lab results')).toBeVisible();
  await expectLoadedScreen(page);
  const { text: sheets } = await extractText(new Uint8Array(await page.pdf()));
  expect(sheets.length).toBeGreaterThan(1);
  for (const sheet of sheets) expect(sheet).toContain('Health summary: Nora Bélanger');
  expect(sheets.join()).toMatch(/Penicillin[^]*Levothyroxine[^]*TSH/);
  expect(sheets.join()).not.toMatch(/Dashboard|save as PDF/);
});
