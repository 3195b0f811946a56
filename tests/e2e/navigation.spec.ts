import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import {
  enterDemo,
  enterDemoForHeader,
  expectSoundScreen,
  field,
  fill,
  follow,
  heading,
  openTab,
  press,
} from './support/steps';

const SMALL_PHONE = { viewport: { width: 360, height: 740 } };

function linksOf(page: Page, name: string) {
  return page.getByRole('navigation', { name }).getByRole('link');
}

async function search(page: Page, text: string) {
  await page.keyboard.press('Control+k');
  await page.keyboard.type(text);
}

/** Presses Enter once this is the chosen row. */
async function choose(page: Page, row: string | RegExp) {
  await expect(page.getByRole('row', { selected: true })).toHaveAccessibleName(row);
  await page.keyboard.press('Enter');
}

async function openNora(page: Page) {
  await search(page, 'bela nora');
  await choose(page, 'Nora Bélanger Born Mar 22, 1985');
  await expect(heading(page, 'Nora Bélanger')).toBeVisible();
}

test('a small phone shows all eight tabs of a chart', async ({ demo, visit }) => {
  const page = await visit(demo, SMALL_PHONE);
  await enterDemo(page, 'owner');
  await openNora(page);
  await expect(linksOf(page, 'Chart')).toHaveCount(8);
  for (const tab of await linksOf(page, 'Chart').all())
    await expect(tab).toBeInViewport({ ratio: 1 });

  // Its address lies under the intake's, which is in another tab.
  await openTab(page, 'Treatment', 'Medications');
  await expect(page.getByRole('main').locator('nav [aria-current]')).toHaveText([
    'Treatment',
    'Medications',
  ]);
  await expectSoundScreen(page);
});

test('the front desk is offered nothing clinical', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'frontdesk');
  await openNora(page);
  await expect(linksOf(page, 'Chart')).toHaveText(['Summary', 'Visits', 'Admin']);
  await openTab(page, 'Admin');
  await expect(heading(page, 'General information')).toBeVisible();
  await expect(linksOf(page, 'Parts of Admin')).toHaveText([
    'Details',
    'Forms',
    'Billing',
    'Family and carers',
  ]);
  await search(page, 'lab');
  await expect(page.getByRole('dialog')).toContainText('Nothing matches.');
});

test('two charts with one name and birth date are told apart', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'other-owner');
  const namesakes = {
    'first.ada@example.com': 'Add patient',
    'second.ada@example.com': 'Add as another person',
  };
  for (const [Email, submit] of Object.entries(namesakes)) {
    await page.goto('/patients/new');
    await fill(page, {
      'First name': 'Ada',
      'Last name': 'Namesake',
      'Date of birth': '1970-02-03',
      Email,
    });
    await field(page, 'Send an invitation now').uncheck();
    await press(page, submit);
    await expect(heading(page, 'Ada Namesake')).toBeVisible();
  }
  await search(page, 'namesake');
  for (const email of Object.keys(namesakes))
    await expect(page.getByRole('row', { name: email })).toContainText('Ada Namesake');
});

test('a patient’s menu groups the record as a chart does', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'patient');
  await follow(page.getByRole('navigation', { name: 'Main' }), 'Results');
  await expect(linksOf(page, 'Parts of Results')).toHaveText([
    'Lab results',
    'Vitals',
    'Wearables',
    'Genetics',
  ]);
  await search(page, 'who opened');
  await choose(page, 'Who opened the record Settings');
  await expect(page.getByRole('navigation', { name: 'Main' }).locator('[aria-current]')).toHaveText(
    'Settings',
  );
});

test('the palette opens pages and does things by keyboard alone', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'owner');
  await search(page, 'new patient');
  await choose(page, 'Add a patient');
  await expect(heading(page, 'Add a patient')).toBeVisible();

  await search(page, 'new invoice');
  await choose(page, 'New invoice Choose a patient');
  await page.keyboard.type('bela nora');
  await choose(page, /^Nora Bélanger/);
  await expect(page).toHaveURL(/bills\/new$/);
  await expect(heading(page, 'Nora Bélanger')).toBeVisible();

  await search(page, 'genet');
  await choose(page, 'Genetics Nora Bélanger');
  await expect(heading(page, 'Genetics')).toBeVisible();

  await search(page, 'task');
  await expect(page.getByRole('grid').getByRole('row')).toHaveText([/^New task.*Nora/, 'New task']);
  await expectSoundScreen(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await choose(page, 'New task For Nora Bélanger');
  await expect(page.getByRole('dialog', { name: 'New task' })).toContainText('About Nora');
  await page.keyboard.press('Escape');

  await search(page, 'log out');
  await choose(page, 'Logout');
  await press(page.getByRole('alertdialog', { name: 'Confirm Logout' }), 'Logout');
  await expect(heading(page, 'Log in')).toBeVisible();
});

test('the palette leads to the password form, far down Settings', async ({ demo, visit }) => {
  const page = await visit(demo, SMALL_PHONE);
  await enterDemo(page, 'owner');
  await search(page, 'password');
  await choose(page, 'Change password Settings');
  await expect(field(page, 'Current Password')).toBeFocused();
  await expect(field(page, 'Current Password')).toBeInViewport();
});

test('a small phone keeps the parts of My health to one row', async ({ demo, visit }) => {
  const page = await visit(demo, SMALL_PHONE);
  await enterDemo(page, 'patient', '/intake');
  await expect(heading(page, 'Health profile')).toBeVisible();
  const parts = linksOf(page, 'Parts of My health');
  await expect(parts).toHaveCount(5);
  const tops = await parts.evaluateAll((links) =>
    links.map((link) => link.getBoundingClientRect().top),
  );
  expect(new Set(tops).size).toBe(1);
});

test('a note is started for the patient who was chosen', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemoForHeader(page, 'clinician');
  await press(page, 'Search');
  await page.keyboard.type('start a note');
  await choose(page, 'Start a note Choose a patient');
  await page.keyboard.type('bela nora');
  await choose(page, /^Nora Bélanger/);
  await press(page.getByRole('alertdialog', { name: /for Nora Bélanger/ }), 'Start note');
  await expect(heading(page, 'Draft note')).toBeVisible();
  await expect(heading(page, 'Nora Bélanger')).toBeVisible();

  // Other tests read this chart.
  await press(page, /^Discard/);
  await press(page.getByRole('alertdialog'), /^Discard/);
  await expect(heading(page, 'Visit notes')).toBeVisible();
});
