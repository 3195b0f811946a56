import { startServer } from '../support/server-process';
import { expect, test } from './support/fixtures';
import { registerPractice } from './support/main-job';
import { field, fill, follow, heading, press } from './support/steps';

/** One where it is daytime, so that the visit's day does not end during the test. */
const timezoneId = ['Asia/Tokyo', 'Asia/Dubai', 'Europe/London', 'America/Chicago'].find(
  (timeZone) => {
    const hour = Number(new Date().toLocaleString('en-GB', { timeZone, hour: 'numeric' }));
    return hour >= 2 && hour < 22;
  },
);

test('a new practice follows its checklist to a booked, charted and billed visit', async ({
  visit,
}) => {
  const server = await startServer();
  try {
    const page = await visit(server, { timezoneId });
    const checklist = page.getByRole('region', { name: 'Getting started' });
    async function step(done: number, name: RegExp) {
      await follow(page, 'Dashboard');
      await expect(checklist).toContainText(`${done} of 7 done`);
      await follow(checklist, name);
    }
    await registerPractice(page, server, 'Elm Clinic', 'renee@example.com');

    await step(0, /^Add your first patient/);
    await fill(page, { 'First name': 'Ada', 'Last name': 'Quill', 'Date of birth': '1984-05-17' });
    await field(page, 'Send an invitation now').uncheck();
    await press(page, 'Add patient');
    await expect(heading(page, /Ada Quill/).first()).toBeVisible();

    await step(1, /^Book a visit/);
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('searchbox').fill('quill');
    await dialog.getByRole('radio', { name: /Quill/ }).check();
    await fill(dialog, { Start: '00:30' });
    await press(dialog, 'Book visit');
    await press(dialog, 'Save as a past visit');
    await expect(page.getByText('Visit booked')).toBeVisible();
    // The day was open at 8 AM, far below the visit.
    await expect(page.getByRole('main').getByRole('button', { name: /Quill/ })).toBeInViewport();
    // With one provider, there is nobody to filter out.
    await expect(field(page, 'Provider')).toHaveCount(0);

    await step(2, /^Chart the visit/);
    await page.getByRole('main').getByRole('button', { name: /Quill/ }).click();
    await press(page, /^Open visit/);
    await fill(page, { Assessment: 'Well' });
    await press(page, 'Sign');
    await press(page, 'Sign note');
    await expect(heading(page, 'For the superbill')).toBeVisible();

    await step(3, /^Bill the visit/);
    await follow(page, /^Enter the price/);
    await field(page, 'Price (USD)').fill('120');
    await press(page, 'Issue invoice');
    await expect(heading(page, 'Invoice 1')).toBeVisible();
    await step(4, /^Set working hours/);
  } finally {
    await server.dispose();
  }
});
