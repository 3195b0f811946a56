import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';

export const PASSWORD = 'Correct-horse-1';
export const DEMO_PASSWORD = 'Fictional-demo-1';

const require = createRequire(import.meta.url);
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

export function field(within: Page | Locator, label: string) {
  return within.getByLabel(label, { exact: true });
}

export async function fill(within: Page | Locator, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await field(within, label).fill(value);
}

/** Unlike `fill` and `click`, `pressSequentially` does not wait for a screen that is hidden while it loads. */
export async function typeKeys(target: Locator, keys: string) {
  await expect(target).toBeVisible();
  await target.pressSequentially(keys);
}

export async function press(within: Page | Locator, name: string | RegExp) {
  await within.getByRole('button', { name, exact: true }).click();
}

export async function follow(within: Page | Locator, name: string | RegExp) {
  await within.getByRole('link', { name, exact: true }).first().click();
}

/** Opens a tab of the chart on screen, and then one of its parts. */
export async function openTab(page: Page | Locator, tab: string, part?: string) {
  await follow(page.getByRole('navigation', { name: 'Chart' }), tab);
  if (part) await follow(page.getByRole('navigation', { name: `Parts of ${tab}` }), part);
}

export async function openSetting(page: Page, label: string) {
  await follow(page.getByRole('navigation', { name: 'Main' }), 'Settings');
  await page.getByRole('main').getByText(label, { exact: true }).click();
}

export async function answer(page: Page, question: string, option: string) {
  await field(page.getByRole('group', { name: question, exact: true }), option).check();
}

export function heading(page: Page, name: string | RegExp) {
  return page.getByRole('heading', { name, exact: true });
}

export async function logIn(page: Page, email: string, password = PASSWORD) {
  await fill(page, { Email: email, Password: password });
  await press(page, 'Log In');
}

/** `login` is the part of a demo account's address before the @. */
export async function enterDemo(page: Page, login: string, path = '/') {
  await page.goto(path);
  await logIn(page, `${login}@demo.example`, DEMO_PASSWORD);
  // An address may open a dialog, which hides the rest of the page from assistive technology.
  await expect(
    page.getByRole('button', { name: /account menu/, includeHidden: true }),
  ).toBeVisible();
}

/** The greeting slides in over the header, where it would take a click that is meant for the bell or a menu. */
export async function enterDemoForHeader(page: Page, login: string) {
  const greeting = page.getByText('Login successful!');
  await Promise.all([greeting.waitFor(), enterDemo(page, login)]);
  await greeting.waitFor({ state: 'hidden' });
}

export async function logOut(page: Page) {
  await press(page, /account menu/);
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await press(page.getByRole('alertdialog', { name: 'Confirm Logout' }), 'Logout');
  await expect(heading(page, 'Log in')).toBeVisible();
}

/** Google dates a sign-in in whole seconds, so one in the second of a logout counts as before it. */
export async function nextSecond() {
  await new Promise((resolve) => setTimeout(resolve, 1050 - (Date.now() % 1000)));
}

export async function expectLoadedScreen(page: Page) {
  // A dialog hides the page behind it from the accessibility tree.
  await expect(page.getByRole('heading', { level: 1, includeHidden: true })).toBeVisible();
  await expect(page.getByRole('status').filter({ hasText: /^Loading$/ })).toHaveCount(0);
  await expect(page.getByText(/could not be (loaded|shown)/)).toHaveCount(0);
}

/** The screen has loaded without an error, passes axe, and does not scroll sideways. */
export async function expectSoundScreen(page: Page) {
  await expectLoadedScreen(page);
  // Once a page. The builder would send the unminified source twice for every check.
  if (!(await page.evaluate(() => 'axe' in window))) {
    // A colour that is half-way through a transition has no contrast to measure.
    await page.addStyleTag({ content: '* { transition: none !important }' });
    await page.evaluate(`${AXE};0`);
  }
  const { violations } = await new AxeBuilder({ page, axeSource: '0' })
    .exclude('[data-sonner-toast]')
    // Every rule still runs, but no time goes into describing what passed.
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
  expect(found, `axe on ${page.url()}`).toEqual([]);
  await expectNoSidewaysScroll(page);
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, `sideways scroll on ${page.url()}`).toBeLessThanOrEqual(0);
}

/** Keeps the matching requests waiting, as a slow network would, until the returned function is called. */
export async function holdRequests(page: Page, url: RegExp) {
  let answer!: () => void;
  const answered = new Promise<void>((resolve) => (answer = resolve));
  await page.route(url, (route) => answered.then(() => route.fallback()));
  return answer;
}
