import type { Page } from '@playwright/test';
import { potassium } from '../support/lab-files';
import { DESKTOP, expect, PHONE, test } from './support/fixtures';
import { chooseLabFile } from './support/main-job';
import { enterDemo, expectSoundScreen, field, fill, follow, heading, press } from './support/steps';

/** The messages name nobody, so that no warning about whose they are comes first. */
function chooseMessage(page: Page, name: string, message: string) {
  return chooseLabFile(page, name, message.replace(/\rPID[^\r]*/, ''));
}

async function save(page: Page, what: string) {
  await press(page, `Save ${what}`);
  await expect(heading(page, 'Lab results')).toBeVisible();
}

for (const [width, device, taken, day] of [
  ['phone', PHONE, '20230501', 'May 1, 2023'],
  ['desktop', DESKTOP, '20230601', 'Jun 1, 2023'],
] as const) {
  test(`a redraw is settled and then withdrawn, at ${width} width`, async ({ demo, visit }) => {
    const sample = { accession: '', taken };
    const page = await visit(demo, device);
    await enterDemo(page, 'other-patient');
    await chooseMessage(page, 'corrected.hl7', potassium('6.1', 'C', sample));
    await save(page, '1 result');
    await chooseMessage(page, 'redraw.hl7', potassium('4.2', 'F', sample));
    await expect(page.getByRole('table')).toContainText('to be settled');
    await save(page, '1 result');

    await page.goto('/');
    await expect(page.getByRole('region', { name: 'Latest results' })).toContainText(
      /Potassium\s*To settle/,
    );
    await page.goto('/labs/by-date');
    await expect(page.getByRole('table').getByText('To settle')).toHaveCount(2);
    await page.goto('/timeline?show=lab.potassium&view=table&from=2023-01-01&to=2023-12-31');
    await expect(page.getByRole('table').getByText('To settle')).toHaveCount(2);
    await page.goto('/labs');
    await follow(page, 'Compare them');
    await expect(heading(page, `Potassium of ${day}`)).toBeVisible();
    await expectSoundScreen(page);
    await press(page, /^Keep only this\s*: 4\.2/);
    await press(page.getByRole('alertdialog'), 'Keep only this');
    await expect(page.getByText('Nothing to settle')).toBeVisible();

    await chooseMessage(page, 'withdrawal.hl7', potassium('4.2', 'W', sample));
    await expect(page.getByText('4.2 mmol/L is withdrawn by the lab')).toBeVisible();
    await expectSoundScreen(page);
    await save(page, '1 withdrawal');
    await follow(page, /^\d withdrawn/);
    await follow(page, `Potassium of ${day}`);
    await expect(page.getByRole('region', { name: 'History' })).toContainText(
      /The lab withdrew this result.*4\.2.*redraw\.hl7.*6\.1.*corrected\.hl7/,
    );
    await expectSoundScreen(page);
  });
}

test('a correction in the preview outlasts another answer, and another import', async ({
  demo,
  visit,
}) => {
  const file = 'Date,Test,Result,Unit,Range,Flag\n03/04/2022,Lipase,81,U/L,13-60,H';
  const page = await visit(demo);
  await enterDemo(page, 'other-patient');
  await chooseLabFile(page, 'lipase.csv', file);
  await field(page, 'Month, then day').check();
  await press(page, 'Correct Lipase of Mar 4, 2022');
  await fill(page.getByRole('dialog'), { Result: '18' });
  await press(page, 'Use this');
  await field(page, 'Day, then month').check();
  await expect(page.getByRole('table')).toContainText(/Apr 3, 2022.*18 U\/L.*Normal/);
  await save(page, '1 result');

  await chooseLabFile(page, 'lipase.csv', file);
  await field(page, 'Day, then month').check();
  await expect(page.getByRole('table')).toContainText(/Read as 81 U\/L.*18 U\/L.*Normal/);
});
