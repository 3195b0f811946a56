import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './support/fixtures';
import { enterDemo, expectSoundScreen, field, fill, follow, press } from './support/steps';

const CLINICAL = /Levothyroxine|Hashimoto|Ferritin|TSH|adhesive tape|Allerg|Married/i;
const HOUR_PIXELS = 96;

function todayInChicago() {
  return new Date().toLocaleDateString('en-CA', { timeZone: 'America/Chicago' });
}

/** Before the demo's working hours, so that nothing seeded is in the way on any day. */
async function fillBooking(page: Page, search: string, name: RegExp, start: string) {
  await press(page, 'Book a visit');
  const form = page.getByRole('dialog', { name: 'Book a visit' });
  await form.getByRole('searchbox').fill(search);
  await form.getByRole('radio', { name }).check();
  await field(form, 'Provider').selectOption({ index: 1 });
  await fill(form, { Start: start });
  await press(form, 'Book visit');
  return form;
}

test('the front desk runs a day from the far side of the world', async ({ demo, visit }) => {
  const page = await visit(demo, { timezoneId: 'Pacific/Kiritimati' });
  const answers: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.url().includes('/api/')) answers.push(response.text().catch(() => ''));
  });
  const date = todayInChicago();
  // As the day begins, since the app asks before it books at a time that has passed.
  await page.clock.setSystemTime(`${date}T06:00:00Z`);
  await enterDemo(page, 'frontdesk', '/calendar');
  expect([date, todayInChicago()]).toContain(await field(page, 'Go to date').inputValue());
  await page.goto(`/calendar?view=day&date=${date}`);
  const siobhanAt = (times: string) =>
    page.getByRole('button', { name: new RegExp(`O'Grady, .*, ${times}`) });

  await fillBooking(page, 'ogrady', /O'Grady/, '05:00');
  await expect(siobhanAt('5:00 to 5:30 AM')).toBeVisible();

  const form = await fillBooking(page, 'nguyen', /Ashby/, '05:15');
  await expect(form.getByRole('alert')).toContainText(
    /a visit with Siobhán O'Grady.* 5:00 to 5:30/,
  );
  await field(form, 'Save it anyway, despite the clash').check();
  await press(form, 'Book visit');
  const rowan = page.getByRole('button', { name: /Ashby.*, 5:15 to 5:45 AM/ });

  await siobhanAt('5:00 to 5:30 AM').evaluate((block) => block.scrollIntoView({ block: 'center' }));
  const beside = (await rowan.boundingBox())!;
  const box = (await siobhanAt('5:00 to 5:30 AM').boundingBox())!;
  expect(box.x + box.width).toBeLessThanOrEqual(beside.x);
  await page.mouse.move(box.x + 20, box.y + 10);
  await page.mouse.down();
  await page.mouse.move(box.x + 20, box.y + 10 + HOUR_PIXELS, { steps: 4 });
  await page.mouse.up();
  await expect(page.getByRole('button', { name: 'Undo' })).toBeVisible();

  await siobhanAt('6:00 to 6:30 AM').focus();
  for (const key of ['ArrowUp', 'Escape', 'ArrowDown', 'ArrowDown', 'Enter'])
    await page.keyboard.press(key);
  // The block shows its new time at once, but takes no key until the move is saved.
  await expect(page.getByText(/^Moved to .*6:30/).first()).toBeVisible();
  await expect(siobhanAt('6:30 to 7:00 AM')).toBeFocused();
  await expectSoundScreen(page);

  await page.keyboard.press('Enter');
  const details = page.getByRole('dialog');
  await press(details, 'Mark arrived');
  await expect(details.getByRole('button', { name: 'Undo arrival' })).toBeVisible();
  await press(details, 'Mark completed');
  await expect(details.getByText('Completed', { exact: true })).toBeVisible();
  await press(details, 'Close');

  await rowan.click();
  await press(details, 'Cancel visit');
  await press(page.getByRole('alertdialog'), 'Cancel visit');
  await expect(details.getByRole('button', { name: 'Restore' })).toBeVisible();
  await press(details, 'Close');
  await expect(rowan).toHaveCount(0);

  await press(page, /^Requests/);
  const confirm = page.getByRole('button', { name: 'Confirm', exact: true });
  await expect(confirm.first()).toBeVisible();
  const waiting = await confirm.count();
  await confirm.first().click();
  await expect(confirm).toHaveCount(waiting - 1);

  await expect(page.getByRole('main')).not.toContainText(CLINICAL);
  const sent = (await Promise.all(answers)).join('\n');
  expect(sent).toContain('"maritalStatus":null');
  expect(sent).not.toMatch(/"maritalStatus":"|Levothyroxine|Hashimoto|Ferritin|Penicillin/);
});

test('a patient asks for a free time on a phone, and cancels it', async ({ demo, visit }) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'other-patient', '/visits');
  await follow(page, 'Request a visit');
  await page
    .getByRole('button', { name: /^\d+:\d\d [AP]M$/ })
    .last()
    .click();
  await press(page.getByRole('alertdialog'), 'Send request');
  await expect(page.getByText('Waiting for the practice')).toBeVisible();
  await expectSoundScreen(page);

  await press(page, 'Cancel request');
  await press(page.getByRole('alertdialog'), 'Cancel request');
  await expect(page.getByRole('region', { name: 'Past and cancelled' })).toContainText('Cancelled');
  await expect(page.getByText('Waiting for the practice')).toHaveCount(0);
});
