import { expect, type Page } from '@playwright/test';
import { press } from './steps';

export const TIME = /^\d+:\d\d [AP]M$/;

/** Beyond the demo's own visits, and the practice's notice. */
export async function pickLaterTime(page: Page) {
  const week = page.getByRole('status').filter({ hasText: ' to ' });
  const first = await week.innerText();
  await press(page, 'Later week');
  await expect(week).not.toHaveText(first);
  await page.getByRole('button', { name: TIME }).last().click();
}
