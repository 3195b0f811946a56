import { MOCK_PASSWORD, startMockProcess } from '../support/mock-process';
import { expect, test } from './support/fixtures';
import { field, fill, follow, heading, logIn, openTab, press } from './support/steps';

test('the mock has labs and visits, and only a reload undoes a save', async ({ visit }) => {
  test.slow();
  const mock = await startMockProcess();
  try {
    const page = await visit(mock);
    await page.goto('/patients');
    await expect(page.getByRole('complementary', { name: 'Mock' })).toContainText(MOCK_PASSWORD);
    await logIn(page, 'owner@mock.example', MOCK_PASSWORD);
    await follow(page, /Bélanger/);
    const chart = page.getByRole('main');
    await openTab(chart, 'Results');
    await expect(chart.getByRole('link', { name: /TSH/ }).first()).toBeVisible();
    await openTab(chart, 'Visits', 'Appointments');
    await expect(heading(page, 'Past and cancelled')).toBeVisible();
    await expect(chart.getByText(/Imani Okafor/).first()).toBeVisible();

    await page.goto('/patients/new');
    await field(page, 'Send an invitation now').uncheck();
    await fill(page, { 'First name': 'Zoë', 'Last name': 'Aaberg', 'Date of birth': '1984-05-17' });
    await press(page, 'Add patient');
    await expect(heading(page, /Zoë Aaberg/).first()).toBeVisible();
    await page.goto('/patients');
    await expect(page.getByRole('link', { name: /Aaberg/ })).toBeVisible();

    await page.reload();
    await expect(page.getByRole('link', { name: /Bélanger/ })).toBeVisible();
    await expect(page.getByRole('link', { name: /Aaberg/ })).toHaveCount(0);
  } finally {
    await mock.stop();
  }
});
