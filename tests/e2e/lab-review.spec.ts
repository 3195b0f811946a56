import { expect, PHONE, test } from './support/fixtures';
import { enterDemo, expectSoundScreen, field, fill, follow, heading, press } from './support/steps';

test('a clinician goes from the dashboard to a critical result, signs it off and takes that back', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'clinician');
  const first = page
    .getByRole('region', { name: 'Results to review' })
    .getByRole('listitem')
    .first();
  await expect(first).toContainText(/Potassium\s*6\.4 mmol\/L\s*Critically high/);
  await first.getByRole('link').click();

  await press(page, /^Mark reviewed\s*: Potassium/);
  const reviews = page.getByRole('table', { name: 'Reviews' });
  await expect(reviews.getByRole('row').nth(1)).toContainText(/Potassium.*Critically high/);
  await expect(page.getByRole('button', { name: /^Mark these 2/ })).toBeVisible();

  await press(reviews, /^Reopen\s*Potassium/);
  await expect(reviews.getByRole('row').nth(1)).toContainText('Reopened by');
  await expect(page.getByRole('button', { name: /^Mark these 3/ })).toBeVisible();
});

test('a trend joins two labs’ units, and shows the practice’s range in either', async ({
  demo,
  visit,
}) => {
  const staff = await visit(demo);
  await enterDemo(staff, 'clinician', '/lab-review/optimal-ranges');
  await press(staff, /^Add\s*a range/);
  await field(staff, 'Test').selectOption('Hemoglobin');
  await fill(staff, { 'Low end': '12.5', 'High end': '14' });
  await expectSoundScreen(staff);
  await press(staff, 'Save');
  await expect(staff.getByRole('row', { name: /Hemoglobin/ })).toContainText('12.5 – 14 g/dL');

  const page = await visit(demo, PHONE);
  await enterDemo(page, 'patient', '/labs/by-date?panel=blood-count');
  await expect(page.getByRole('row', { name: /Hemoglobin/ })).toContainText(
    /13\.4\s*Written 134 g\/L\s*115 – 160 g\/L/,
  );
  await expectSoundScreen(page);
  await follow(page, 'Hemoglobin');
  await expect(heading(page, 'Hemoglobin')).toBeVisible();
  await press(page, 'g/L');
  await page.reload();
  await expect(page.getByRole('row', { name: /10\.9 g\/dL/ })).toContainText('Plotted as 109 g/L');
  await expect(page.getByRole('figure')).toContainText('optimal range, 125 – 140');
});
