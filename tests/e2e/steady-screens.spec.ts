import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './support/fixtures';
import { enterDemo, expectLoadedScreen, field, follow, press } from './support/steps';

interface Shift extends PerformanceEntry {
  sources: { node: Node | null }[];
}

/** Answers come late and out of order, as on a phone. With no web font, only they can move anything. */
async function slowDown(page: Page) {
  let calls = 0;
  await page.route('**/*.woff2', (route) => route.abort());
  await page.route(/\/api\/|\/(trend|demo)-[^/]*\.js$/, async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 60 + ((calls++ * 83) % 200)));
    await route.fallback();
  });
}

/** Nothing that was in sight has moved since the page was opened. */
async function expectSteady(page: Page) {
  await expectLoadedScreen(page);
  await page.waitForLoadState('networkidle');
  const moved = await page.evaluate(async () => {
    // A shift is recorded when its frame is painted.
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return (observer.takeRecords() as Shift[]).flatMap(({ sources }) =>
      sources.map(({ node }) => node?.textContent?.slice(0, 60)),
    );
  });
  expect.soft(moved, `moved on ${page.url()}`).toEqual([]);
}

test('the signed-out screens stay put as they load', async ({ demo, visit }) => {
  const page = await visit(demo);
  await slowDown(page);
  for (const address of [
    '/login',
    '/register',
    '/practice/register',
    '/forgot-password',
    '/book/juniper-hill',
  ]) {
    await page.goto(address);
    await expectSteady(page);
  }
});

test('a patient’s screens stay put as they load', async ({ demo, visit }) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'patient', '/labs');
  const trend = await page.locator('a[href^="/labs/trend/"]').first().getAttribute('href');
  await slowDown(page);
  const screens = [
    '/plan',
    '/print',
    '/print/schedule',
    '/timeline',
    '/messages',
    '/practices',
    '/bills',
    '/settings',
  ];
  for (const address of [...screens, '/visits/request', trend!]) {
    await page.goto(address);
    await expectSteady(page);
  }
});

test('the staff’s screens and dialogs stay put as they load', async ({ demo, visit }) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'owner', '/patients');
  await page.getByRole('main').getByRole('searchbox').fill('belanger');
  await follow(page, /^Bélanger, Nora/);
  await expect(page).toHaveURL(/patients\/./);
  const chart = page.url();
  await slowDown(page);
  for (const address of [
    `${chart}/visits`,
    `${chart}/trials`,
    `${chart}/forms`,
    '/outcomes',
    '/cohorts',
    '/lab-review',
    '/calendar/hours',
    '/visit-types',
    '/patient-billing',
    '/calendar?book=1',
  ]) {
    await page.goto(address);
    await expectSteady(page);
  }

  await page.goto('/staff');
  await press(page, 'Invite staff');
  await expect(field(page.getByRole('dialog'), 'Role')).toBeVisible();
  await expectSteady(page);
});

test('the booking form offers no time until it knows which are taken', async ({ demo, visit }) => {
  const page = await visit(demo);
  // A Monday that nothing else has booked.
  const booking = '/calendar?book=1&date=2040-01-02';
  await enterDemo(page, 'frontdesk', booking);
  const form = page.getByRole('dialog', { name: 'Book a visit' });
  const times = form.getByRole('group', { name: /free/i });
  const free = times.getByRole('button', { disabled: false }).first();
  const name = await free.innerText();
  await free.click();
  await form.getByRole('searchbox').fill('ogrady');
  await form.getByRole('radio').check();
  await press(form, 'Book visit');
  await expect(form).toBeHidden();

  await press(page, 'Book a visit');
  await expect(free).toBeVisible();
  await expect(times.getByRole('button', { name, exact: true })).toBeDisabled();

  await page.route('**/time-off?*', (route) => route.fulfill({ status: 429, json: {} }));
  await page.goto(booking);
  await expect(times).toContainText('The free times could not be loaded.');
  await expect(times.getByRole('button', { name, exact: true })).toBeVisible();
  await expect(free).toHaveCount(0);
});
