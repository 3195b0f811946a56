import { expect, PHONE, test } from './support/fixtures';
import { enterDemo, expectSoundScreen, field, fill, press } from './support/steps';

test('a taper is planned ahead, and one of its steps is taken back', async ({ demo, visit }) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'other-patient', '/intake/medication-statements/new');
  await fill(page, { Name: 'Prednisone', Dose: '20 mg', 'Started on': '2090-01-05' });
  await press(page, 'Save');
  const upcoming = page.getByRole('region', { name: 'Upcoming' });
  await press(upcoming, 'Doses of Prednisone');
  for (const [index, From, Dose] of [
    [2, '2090-01-12', '10 mg'],
    [3, '2090-01-10', '5 mg'],
  ] as const) {
    await press(page, 'Add a change of dose');
    await fill(page.getByRole('group', { name: `Dose ${index}` }), { From, Dose });
  }
  await press(page, 'Save doses');
  await expect(page.getByRole('dialog')).toContainText('Choose Jan 12, 2090 or later');
  await expectSoundScreen(page);
  await press(page, 'Remove dose 2');
  await press(page, 'Save doses');
  await expect(upcoming.getByRole('list', { name: 'Doses of Prednisone' })).toHaveText(
    /At first: 20 mg\s*Jan 10, 2090: 5 mg\s*Upcoming/,
  );
  await expect(page.getByRole('region', { name: 'Taking now' })).not.toContainText('Prednisone');
});

test('answering Never puts away the amount, and the saved answers do not hold it', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'other-patient', '/intake/social-history/edit');
  const tobacco = page.getByRole('group', { name: /tobacco/i });
  await field(tobacco, 'Regularly').check();
  await page
    .getByRole('textbox', { name: /How much/ })
    .first()
    .fill('Ten cigarettes a day');
  await field(tobacco, 'Never').check();
  await press(page, /^Save/);
  await page.waitForURL((url) => !url.pathname.includes('social-history/edit'));
  await page.goto('/intake/social-history');
  await expect(page.getByRole('main')).toContainText('Never');
  await expect(page.getByRole('main')).not.toContainText('Ten cigarettes');
});
