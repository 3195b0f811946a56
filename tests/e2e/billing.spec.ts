import { expect, PHONE, test } from './support/fixtures';
import { enterDemo, expectSoundScreen, follow, heading, press } from './support/steps';

// The second practice, which is left with a subscription again.
test('an owner changes plan, lapses and subscribes again', async ({ demo, visit }) => {
  const page = await visit(demo, PHONE);
  const subscription = page.getByRole('region', { name: 'Your plan' });
  const banner = page.getByText('The practice’s subscription has ended');
  await enterDemo(page, 'other-owner', '/billing');
  await press(page, 'Change plan');
  await expect(page.getByText('A stand-in for Stripe')).toBeVisible();
  await press(page, 'Switch to Team, $198.00 a month');
  await expect(subscription).toContainText('$198.00 a month');

  await press(page, 'Cancel subscription');
  await press(page, 'Cancel, and skip to the end');
  await expect(subscription).toContainText('Ended');
  await page.goto('/patients');
  await expect(banner).toBeVisible();
  await expect(page.getByRole('link', { name: /^Lindqvist/ })).toBeVisible();

  await page.goto('/billing?from=checkout');
  await expect(page.getByText('Waiting for Stripe to confirm the payment')).toBeVisible();
  await expect(banner).toBeVisible();
  await expectSoundScreen(page);
  await press(page, /^Subscribe to Solo/);
  await press(page, 'Pay with a pretend card');
  await expect(subscription).toContainText('Active');
  await expect(banner).toHaveCount(0);

  const opened = page.context().waitForEvent('page');
  await follow(page, /^View: invoice/);
  await expect(heading(await opened, /^Invoice of/)).toBeVisible();
});
