import { expect, PHONE, test } from './support/fixtures';
import { enterDemo, field, fill, follow, press } from './support/steps';

test('a weight is entered in pounds, read in kilograms, and deleted', async ({ demo, visit }) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'other-patient', '/wearables');
  await follow(page, 'Enter a value');
  await fill(page, { 'Value (lb)': '2000', Date: '2025-03-04', 'Time (optional)': '23:30' });
  await press(page, 'Save');
  await expect(page.getByRole('alert')).toContainText('from 0.4 to 1,543.2 lb');
  await fill(page, { 'Value (lb)': '200' });
  await press(page, 'Save');
  const reading = page.getByRole('row', { name: /Mar 4, 2025, 11:30.PM/ });
  await expect(reading).toContainText('200.0 lb');

  await page.goto('/settings');
  await field(page, 'Units').selectOption('metric');
  await press(page, 'Save preferences');
  await expect(page.getByText('Preferences saved')).toBeVisible();
  await page.goBack();
  await expect(reading).toContainText('90.7 kg');

  await press(reading, /Delete/);
  await press(page, 'Delete reading');
  await expect(page.getByText('Reading deleted')).toBeVisible();
  await expect(reading).toHaveCount(0);
});

test('time in range follows the range that is asked for', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'patient', '/wearables/glucose');
  const timeInRange = page.getByRole('region', { name: 'Time in range' });
  await expect(timeInRange).toContainText('Time in 70–180 mg/dL');
  await press(page, 'Change range');
  await fill(page, { 'Low end': '300', 'High end': '400' });
  await press(page, 'Apply');
  await expect(timeInRange).toContainText('Below 100%');
});
