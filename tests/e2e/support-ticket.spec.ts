import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './support/fixtures';
import {
  enterDemo,
  enterDemoForHeader,
  expectSoundScreen,
  field,
  fill,
  follow,
  heading,
  press,
} from './support/steps';

const SUBJECT = 'Why is <b>this</b> not bold?';

async function openFromBell(page: Page, name: RegExp) {
  await press(page, /^Notifications, \d+ unread$/);
  const panel = page.getByRole('dialog', { name: 'Notifications' });
  await expect(panel.getByRole('link', { name }).first()).toBeVisible();
  await expectSoundScreen(page);
  await follow(panel, name);
  await expect(heading(page, SUBJECT)).toBeVisible();
}

test('a ticket goes to the operator and comes back through the bell', async ({ demo, visit }) => {
  const patient = await visit(demo, PHONE);
  await enterDemo(patient, 'other-patient', '/help');
  await field(patient, 'Search the articles').fill('practice id');
  await expect(patient.locator('summary')).toHaveText(['Share your record with a practice']);
  await follow(patient, 'New ticket');
  await expect(patient.getByText('Do not put health details in a ticket')).toBeVisible();
  await fill(patient, { Subject: SUBJECT, Message: 'I typed tags.' });
  await press(patient, 'Send ticket');
  await expect(heading(patient, SUBJECT)).toBeVisible();

  const operator = await visit(demo);
  await enterDemoForHeader(operator, 'operator');
  await openFromBell(operator, /^Unread: Support ticket \d+ was opened/);
  await field(operator, 'Reply').fill('Text stays text.');
  await press(operator, 'Send reply');
  await expect(operator.getByText('Answered', { exact: true })).toBeVisible();
  await expect(field(operator, 'Reply')).toHaveValue('');

  await patient.goto('/');
  await openFromBell(patient, /^Unread: Your support ticket \d+ has an answer/);
  await expect(patient.getByText('Text stays text.')).toBeVisible();

  // Closed while a reply is being typed: the reply is refused, and its text stays.
  await field(patient, 'Reply').fill('One more thing');
  await press(operator, 'Close ticket');
  await press(operator.getByRole('alertdialog'), 'Close ticket');
  await expect(operator.getByText('This ticket is closed')).toBeVisible();
  await expect(field(operator, 'Reply')).toHaveCount(0);
  await press(patient, 'Send reply');
  await expect(patient.getByText(/nothing can be added to it/).first()).toBeVisible();
  await expect(field(patient, 'Reply')).toHaveValue('One more thing');
});
