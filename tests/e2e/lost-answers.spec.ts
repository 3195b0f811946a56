import type { Page } from '@playwright/test';
import { PNG } from '../support/picture';
import { expect, test } from './support/fixtures';
import { enterDemo, field, fill, follow, heading, press } from './support/steps';

const IN_DOUBT = 'This may not have been saved';

/** The server does the work, and the page hears nothing. */
async function loseAnswer(page: Page, method: string, address: RegExp, act: () => Promise<void>) {
  await page.route(address, async (route) => {
    if (route.request().method() !== method) return route.fallback();
    await route.fetch();
    await route.abort();
  });
  await act();
  await expect(page.getByText(IN_DOUBT)).toBeVisible();
  await page.unrouteAll();
}

async function fillNewPatient(page: Page, lastName: string, born: string) {
  await page.goto('/patients/new');
  await fill(page, { 'First name': 'Ann', 'Last name': lastName, 'Date of birth': born });
  await field(page, 'Send an invitation now').uncheck();
}

/** Gives the new chart's address. */
async function addPatient(page: Page, lastName: string, born: string) {
  await fillNewPatient(page, lastName, born);
  await press(page, 'Add patient');
  await expect(heading(page, `Ann ${lastName}`)).toBeVisible();
  return new URL(page.url()).pathname;
}

test('a slow save does not pull someone out of the next chart', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'other-owner');
  await page.goto(`${await addPatient(page, 'Slowly', '1961-04-05')}/labs/new`);
  await fill(page, { Test: 'Zinc', 'Date collected': '2024-05-06', Result: '58' });
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/patient\/biomarkers/, async (route) => {
    if (route.request().method() === 'POST') await released;
    await route.fallback();
  });
  await press(page, 'Save');
  await follow(page, 'Patients');
  await follow(page, /^Lindqvist/);
  await expect(heading(page, /Lindqvist/)).toBeVisible();
  const next = page.url();
  release();
  await expect(page.locator('[data-sonner-toast]')).toContainText(/saved|added/i);
  expect(page.url()).toBe(next);
});

test('a new patient who is tried again is not their own duplicate', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'other-owner');
  await fillNewPatient(page, 'Retried', '1972-06-17');
  const add = () => press(page, /^Add (patient|as another person)$/);
  await loseAnswer(page, 'POST', /api\/patients$/, add);
  await add();
  await expect(heading(page, 'Ann Retried')).toBeVisible();
  await follow(page, 'Patients');
  await expect(page.getByRole('link', { name: /^Retried/ })).toHaveCount(1);
});

test('an unanswered booking shows once its form is closed, and is not taken for the next patient’s', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'frontdesk', '/calendar?view=day&date=2090-03-07');
  const form = page.getByRole('dialog', { name: 'Book a visit' });
  async function book(search: string, start: string, name: RegExp) {
    await press(page, 'Book a visit');
    await form.getByRole('searchbox').fill(search);
    await form.getByRole('radio', { name }).check();
    await field(form, 'Provider').selectOption({ index: 1 });
    await fill(form, { Start: start });
    await press(form, 'Book visit');
  }
  await loseAnswer(page, 'POST', /providers\/appointments$/, () =>
    book('ogrady', '05:00', /O'Grady/),
  );
  await press(form, 'Cancel');
  await expect(page.getByRole('button', { name: /O'Grady.*5:00 to 5:30/ })).toBeVisible();
  await book('nguyen', '06:00', /Ashby/);
  await expect(page.getByRole('button', { name: /Ashby.*6:00 to 6:30/ })).toBeVisible();
});

test('a section and a list of doses that are tried again are not taken for someone else’s save', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'other-owner');
  const chart = await addPatient(page, 'Twice', '1983-09-28');
  await page.goto(`${chart}/intake/nutrition-diets/edit`);
  await fill(page, { Breakfast: 'Rye bread' });
  await loseAnswer(page, 'PUT', /patients\/nutrition-diets/, () => press(page, /^Save/));
  await press(page, /^Save/);
  await expect(page).toHaveURL(/nutrition-diets$/);
  await expect(page.getByRole('main')).toContainText('Rye bread');

  await page.goto(`${chart}/intake/medication-statements/new`);
  await fill(page, { Name: 'Zinc', Dose: '15 mg' });
  await press(page, 'Save');
  await press(page, 'Doses of Zinc');
  await fill(page, { Dose: '25 mg' });
  await loseAnswer(page, 'PUT', /\/doses/, () => press(page, 'Save doses'));
  await press(page, 'Save doses');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('main')).toContainText('25 mg');
});

test('a report whose answer is lost is not called lost, and is told from the next one', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'other-owner');
  const chart = await addPatient(page, 'Uploads', '1977-02-11');
  const choose = (name: string) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'image/png', buffer: Buffer.from(PNG) });
  await page.goto(`${chart}/genetics/new`);
  await page.route(/genetic[a-z-]*reports?\?/, (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await choose('First.png');
  await expect(page.getByText('First.png may not have been added')).toBeVisible();
  await choose('Second.png');
  await expect(page.getByRole('link', { name: /^(First|Second)$/ })).toHaveCount(2);
});
