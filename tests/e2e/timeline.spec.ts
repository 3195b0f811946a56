import { labs } from '../../core/record/labs/contract';
import { expect, PHONE, test } from './support/fixtures';
import { enterDemo, expectSoundScreen, follow, heading, openTab, press } from './support/steps';

test('the timeline is read by keyboard, dragged, compared and listed', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'patient', '/timeline?show=lab.tsh,metric.steps');
  const cursor = page.getByRole('slider');
  await cursor.press('ArrowLeft');
  await expect(cursor).toHaveAttribute('aria-valuetext', /TSH 2\.05 .* normal, Steps \d/);
  await cursor.press('ArrowLeft');
  await expect(cursor).toHaveAttribute('aria-valuetext', /TSH 1\.87/);

  const firstDay = async () => Number(await cursor.getAttribute('min'));
  const whole = await firstDay();
  await cursor.press('+');
  await expect.poll(firstDay).toBeGreaterThan(whole);
  const zoomed = await firstDay();
  await page.getByRole('link', { name: 'TSH', exact: true }).hover();
  const { y } = (await page.getByRole('link', { name: 'TSH', exact: true }).boundingBox())!;
  await page.mouse.move(800, y);
  await page.mouse.down();
  await page.mouse.move(1000, y, { steps: 4 });
  await page.mouse.up();
  await expect.poll(firstDay).toBeLessThan(zoomed);

  await press(page, /^Levothyroxine/);
  await expect(page.getByRole('row', { name: /^TSH/ })).toContainText(
    /9\.84.*1 reading.*25 mcg.*7\.12.*50 mcg.*5\.03.*75 mcg.*2\.114.*Average of 5 readings/,
  );
  await expectSoundScreen(page);

  await press(page, '3 months');
  await press(page, 'Table');
  await expect(
    page.getByRole('table', { name: 'Timeline' }).getByRole('row', { name: /TSH/ }),
  ).toContainText('2.05');

  await follow(page, 'Dashboard');
  await expectSoundScreen(page);
});

test('a new chart is quiet, and one with ten years of results can be read on a phone', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'other-owner', '/patients/new');
  await page.getByLabel('First name').fill('Long');
  await page.getByLabel('Last name').fill('Story');
  await page.getByLabel('Date of birth').fill('1950-02-03');
  await page.getByLabel('Send an invitation now').uncheck();
  const added = page.waitForRequest((request) => request.url().includes('/patient/changes'));
  await press(page, 'Add patient');
  await expect(page.getByText('No changes have been recorded.')).toBeVisible();
  await openTab(page, 'Timeline');
  await expect(page.getByText('Nothing to show yet')).toBeVisible();

  const results = Array.from({ length: 5000 }, (_, index) => ({
    date: new Date(Date.now() - (2 + Math.floor(index / 40) * 29) * 86_400_000)
      .toISOString()
      .slice(0, 10),
    name: `Marker ${index % 40}`,
    value: String(50 + ((index * 7) % 60)),
    referenceRange: '60-100',
  }));
  const request = await added;
  const saved = await page.request.post(
    `/api${labs.importResults.path}${new URL(request.url()).search}`,
    {
      headers: { Authorization: (await request.headerValue('Authorization'))! },
      data: { fileName: 'all.csv', format: 'csv', results },
    },
  );
  expect(await saved.json()).toMatchObject({ added: 5000 });
  await page.reload();
  await press(page, 'All');
  await expect(page.getByRole('link', { name: /^Marker/ })).toHaveCount(3);
  await expectSoundScreen(page);
  await openTab(page, 'Summary');
  await expect(heading(page, 'In the last 90 days')).toBeVisible();
  await expect(page.getByText(/40 tests with older results newly added/)).toBeVisible();
});
