import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './support/fixtures';
import {
  enterDemo,
  expectSoundScreen,
  field,
  fill,
  follow,
  heading,
  holdRequests,
  openTab,
  press,
} from './support/steps';

/** Leaves at once, before any draft can have been sent, and then reloads. */
async function expectKept(page: Page, label: string, text: string, leaveBy: string) {
  await fill(page, { [label]: text });
  await follow(page, leaveBy);
  await expect(field(page, label)).toBeHidden();
  await page.goBack();
  await expect(field(page, label)).toHaveValue(text);
  await expect(page.getByText('Draft kept')).toBeVisible();
  await page.reload();
  await expect(field(page, label)).toHaveValue(text);
  await expectSoundScreen(page);
}

async function pressToDropDraft(page: Page, act: () => Promise<void>) {
  const dropped = page.waitForResponse((response) => response.request().method() === 'DELETE');
  await act();
  await dropped;
}

test('a form that is opened again waits for the draft that it sent as it was left', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'other-patient', '/messages/new');
  await expect(field(page, 'Message')).toBeVisible();
  // The draft is slow on its way there, and any read of it is slower on its way back.
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const kept = page.waitForEvent('requestfinished', (request) => request.method() === 'PUT');
  await page.route(/api\/.*drafts/, async (route) => {
    if (route.request().method() !== 'GET') return released.then(() => route.fallback());
    const response = await route.fetch();
    await kept;
    await route.fulfill({ response });
  });
  await fill(page, { Message: 'Sent slowly' });
  await follow(page, 'Messages');
  await expect(field(page, 'Message')).toBeHidden();
  await page.goBack();
  setTimeout(release, 500);
  await expect(field(page, 'Message')).toHaveValue('Sent slowly');
  await pressToDropDraft(page, () => fill(page, { Message: '' }));
});

test('a message and a reply outlive another page and a reload, until they are sent', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'other-patient', '/messages/new');
  await fill(page, { Subject: 'Kept subject' });
  await expectKept(page, 'Message', 'Half a question', 'Messages');
  await pressToDropDraft(page, () => press(page, 'Send'));
  await expect(heading(page, 'Kept subject')).toBeVisible();

  await expectKept(page, 'Reply', 'The other half', 'Messages');
  // What was typed during a slow send would be emptied with the reply.
  const answer = await holdRequests(page, /api\//);
  await pressToDropDraft(page, async () => {
    await press(page, 'Send');
    await expect(field(page, 'Reply')).not.toBeEditable();
    answer();
  });
  await page.reload();
  await expect(page.getByRole('list', { name: 'Messages' })).toContainText('The other half');
  await expect(field(page, 'Reply')).toHaveValue('');
});

test('an addendum outlives another tab of the chart and a reload', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'clinician', '/patients');
  await page.getByRole('searchbox').last().fill('Nora');
  await follow(page, 'Bélanger, Nora');
  await openTab(page, 'Visits');
  await page.getByRole('main').getByRole('listitem').last().getByRole('link').click();
  await expectKept(page, 'Addendum', 'Also reports', 'Summary');
});

test('a template keeps its rows and its message, until it is cancelled', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'clinician', '/templates/new-plan');
  await press(page, 'Add a goal');
  await fill(page, { Goal: 'Sleep' });
  await expectKept(page, 'Message to the patient', 'Start slowly', 'Templates');
  await expect(field(page, 'Goal')).toHaveValue('Sleep');
  await pressToDropDraft(page, () => follow(page, 'Cancel'));
  await page.goto('/templates/new-plan');
  await expect(field(page, 'Message to the patient')).toHaveValue('');
});
