import type { Page } from '@playwright/test';
import { aPicture, aShortReport, PHOTOGRAPHED } from '../support/scans';
import { DESKTOP, expect, PHONE, test } from './support/fixtures';
import { chooseLabFile } from './support/main-job';
import { enterDemo, expectSoundScreen, fill, follow, press } from './support/steps';

const SCANNING = { timeout: 200_000 };

// Each case has a day of its own, because they share a record.
const aReportOf = (day: number) =>
  aShortReport(['Patient: LINDQVIST, TOMAS', 'Sex: M', `03/${day}/2023`]);

async function expectInTrend(page: Page, marker: string, day: number, value: string) {
  await follow(page, marker);
  await expect(page.getByRole('row').filter({ hasText: `Mar ${day}, 2023` })).toContainText(value);
}

for (const [width, screen, day] of [
  ['a phone', PHONE, 14],
  ['a desktop', DESKTOP, 16],
] as const) {
  test(`on ${width}, a PDF’s row is marked on its page, and goes into the trend`, async ({
    demo,
    visit,
  }) => {
    const page = await visit(demo, screen);
    await enterDemo(page, 'other-patient');
    await chooseLabFile(page, 'report.pdf', Buffer.from(await aReportOf(day)));
    await press(page, 'POTASSIUM');
    const whole = page.getByRole('figure', { name: 'Page 1 of report.pdf' });
    const [mark, sheet] = [await whole.locator('mark').boundingBox(), await whole.boundingBox()];
    // The sixth line, whose middle is 119 points down a page of 792.
    expect((mark!.y + mark!.height / 2 - sheet!.y) / sheet!.height).toBeCloseTo(119 / 792, 2);
    await expect(page.getByRole('figure', { name: /^POTASSIUM on page 1/ })).toBeVisible({
      visible: screen === PHONE,
    });
    await expectSoundScreen(page);
    await press(page, 'Save 4 results');
    await expectInTrend(page, 'Potassium', day, '4.1');
  });

  test(`on ${width}, a photo is read, its doubtful row corrected, and the trend shows it`, async ({
    demo,
    visit,
  }) => {
    const photo = Buffer.from(await aPicture(await aReportOf(day + 1), PHOTOGRAPHED));
    const page = await visit(demo, screen);
    await enterDemo(page, 'other-patient');
    await chooseLabFile(page, 'wrong.jpg', photo);
    await expect(page.getByRole('progressbar', { name: 'Reading wrong.jpg' })).toBeVisible();
    await press(page, 'Cancel');
    await page
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'IMG_0412.jpg', mimeType: 'image/jpeg', buffer: photo });

    const doubtful = page.getByRole('listitem', { name: 'MAGNESIUM' });
    await expect(doubtful.getByRole('figure')).toBeVisible(SCANNING);
    await expect(page.getByRole('button', { name: /^Save \d/ })).toBeDisabled();
    await expectSoundScreen(page);
    await press(doubtful, 'Correct it');
    await fill(page.getByRole('dialog'), { Result: '2.1' });
    await press(page, 'Use this');
    await expect(doubtful).toHaveCount(0);
    const confirm = page.getByRole('button', { name: 'It is right' });
    while ((await confirm.count()) > 0) await confirm.first().click();
    await press(page, 'Save 4 results');
    await expectInTrend(page, 'Magnesium', day + 1, '2.1');
  });
}
