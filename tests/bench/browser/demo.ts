import type { Locator, Page } from '@playwright/test';
import { DEMO_PASSWORD, fill, press } from '../../e2e/support/steps';

/** Remembered, so that a new tab is signed in too. `login` is the part of the address before the @. */
export async function signIn(page: Page, url: string, login: string): Promise<void> {
  await page.goto(`${url}/login`);
  await fill(page, { Email: `${login}@demo.example`, Password: DEMO_PASSWORD });
  await page.getByLabel('Remember me').check();
  await press(page, 'Log In');
  await page.getByRole('button', { name: /account menu/ }).waitFor();
}

/** In the patient list, the demo's fullest chart. */
export function chartLink(page: Page): Locator {
  return page.getByRole('link', { name: 'Bélanger, Nora' });
}
