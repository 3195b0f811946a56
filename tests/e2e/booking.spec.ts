import { pickLaterTime, TIME } from './support/booking';
import { expect, PHONE, test } from './support/fixtures';
import { enterDemo, expectSoundScreen, field, fill, heading, press } from './support/steps';

test('a visitor books on a phone, moves the visit, and the desk sees it cancelled', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo, { ...PHONE, timezoneId: 'America/New_York' });
  await page.goto('/book/juniper-hill');
  await page.getByLabel(/^Video visit/).check();
  await expectSoundScreen(page);
  await press(page, 'See free times');
  await expect(page.getByText('Times are in Eastern Time.')).toBeVisible();
  await expectSoundScreen(page);
  await pickLaterTime(page);

  const email = 'wren.booker@example.com';
  await fill(page, {
    'First name': 'Wren',
    'Last name': 'Quarles',
    'Date of birth': '1991-02-03',
    Email: email,
  });
  await press(page, 'Email me the link');
  await expect(page.getByRole('alert')).toContainText('Phone number is required');
  await expectSoundScreen(page);
  await page.goBack();
  await page.goForward();
  await expect(field(page, 'Last name')).toHaveValue('Quarles');
  await fill(page, { Phone: '608 555 0142' });
  await press(page, 'Email me the link');
  await expect(heading(page, 'Check your email')).toBeVisible();

  await page.goto(await demo.mailLink(email));
  await expect(page.getByText('Not booked yet')).toBeVisible();
  await press(page, 'Confirm booking');
  await expect(heading(page, 'Your visit is booked')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Join the video visit' })).toHaveAttribute(
    'href',
    /video\.example/,
  );
  await expectSoundScreen(page);

  await press(page, 'Move for Wren');
  const dialog = page.getByRole('dialog');
  await dialog
    .getByRole('group', { name: 'Day', exact: true })
    .getByRole('button', { disabled: false })
    .last()
    .click();
  await dialog.getByRole('button', { name: TIME }).first().click();
  await expectSoundScreen(page);
  const moved = page.waitForResponse(/link\/move/);
  await press(dialog, /^Move to /);
  const [{ id, startsAt }] = (await (await moved).json()).visits;
  const time = new Date(startsAt).toLocaleTimeString('en-US', {
    timeZone: 'America/Chicago',
    timeStyle: 'short',
  });
  await expect(page.getByText(/^At the practice/)).toContainText(time.replace(/\s/, ' '));
  await press(page, 'Cancel for Wren');
  await press(page.getByRole('alertdialog'), 'Cancel visit');
  await expect(page.getByText('Cancelled', { exact: true })).toBeVisible();

  const desk = await visit(demo);
  await enterDemo(desk, 'frontdesk', `/calendar?visit=${id}`);
  await expect(desk.getByRole('dialog', { name: 'Wren Quarles' })).toContainText(
    'Cancelled through the emailed link',
  );
});

test('the desk books a series, and cancels it from one visit on', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'other-owner', '/calendar?view=agenda&date=2040-03-06&book=1');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('searchbox').fill('lindq');
  await dialog.getByRole('radio', { name: /Lindqvist/ }).check();
  await fill(dialog, { Start: '09:00' });
  await field(dialog, 'Repeat').selectOption('Every week');
  await press(dialog, 'Book 6 visits');
  const rows = page.getByRole('button', { name: 'Tomas Lindqvist', includeHidden: true });
  await expect(rows).toHaveCount(2);
  await rows.last().click();
  await press(dialog, 'Cancel visit');
  await page.getByLabel('Also cancel the later visits').check();
  await press(page.getByRole('alertdialog'), 'Cancel visits');
  await expect(page.getByText('5 visits cancelled')).toBeVisible();
  await expect(rows).toHaveCount(1);
});
