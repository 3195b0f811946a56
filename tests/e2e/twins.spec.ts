import type { Page } from '@playwright/test';
import { pickLaterTime } from './support/booking';
import { expect, PHONE, test } from './support/fixtures';
import { answer, enterDemo, field, fill, follow, heading, openTab, press } from './support/steps';

const EMAIL = 'marit.halloran@example.com';
const BORN = `${new Date().getFullYear() - 9}-04-12`;
const TWINS = [
  { name: 'Ansa', trouble: 'No trouble', score: '0 (Light)' },
  { name: 'Brita', trouble: 'A little trouble', score: '7 (Moderate)' },
];

async function bookBoth(page: Page) {
  await page.goto('/book/juniper-hill');
  await page.getByLabel(/^New patient visit/).check();
  await field(page, '2 children').check();
  await press(page, 'See free times');
  for (const place of ['First', 'Second']) {
    await expect(heading(page, `${place} child: choose a time`)).toBeVisible();
    await pickLaterTime(page);
  }
  for (const [index, place] of ['First', 'Second'].entries())
    await fill(page.getByRole('group', { name: `${place} child` }), {
      'First name': TWINS[index]!.name,
      'Last name': 'Halloran',
      'Date of birth': BORN,
    });
  await fill(page, {
    'Your first name': 'Marit',
    'Your last name': 'Halloran',
    Email: EMAIL,
    Phone: '608 555 0177',
  });
  await answer(page, 'You are their', 'Parent');
  await press(page, 'Email me the link');
  await expect(heading(page, 'Check your email')).toBeVisible();
}

test('a parent with no account books twins, signs and answers for each', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo, PHONE);
  await bookBoth(page);
  const link = await demo.mailLink(EMAIL);
  await page.goto(link);
  await page.getByRole('button', { name: 'Confirm booking' }).dblclick();

  for (const { name, trouble } of TWINS) {
    await follow(page, `Fill in the forms for ${name}`);
    await page.getByLabel(/parent or guardian/).check();
    await fill(page, { 'Your full name': 'Marit Halloran' });
    await press(page, 'Sign and send');
    await answer(
      page,
      'In the past week, have you thought about harming yourself or ending your life?',
      'No',
    );
    for (const option of await field(page, trouble).all()) await option.check();
    await press(page, 'Send');
    await expect(heading(page, 'All done')).toBeVisible();
    await page.goBack();
  }
  await expect(page.getByText('Booked', { exact: true })).toHaveCount(2);
  await expect(page.getByRole('link', { name: /^Fill in/ })).toHaveCount(0);

  const doctor = await visit(demo);
  await enterDemo(doctor, 'clinician');
  const chart = doctor.getByRole('main');
  for (const { name, score } of TWINS) {
    await doctor.goto('/patients');
    await chart.getByRole('searchbox').fill(`${name} Halloran`);
    await follow(doctor, new RegExp(`^Halloran, ${name}`));
    await openTab(chart, 'Visits', 'Appointments');
    await expect(chart.getByText(/New patient visit/)).toHaveCount(1);
    await openTab(chart, 'History', 'Forms');
    await expect(chart.getByRole('link', { name: /^Consent to treat/ })).toHaveCount(1);
    await follow(chart, /^Symptom review/);
    await expect(chart.getByText(score)).toBeVisible();
  }
});
