import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './support/fixtures';
import {
  DEMO_PASSWORD,
  enterDemo,
  expectSoundScreen,
  field,
  fill,
  follow,
  heading,
  logIn,
  press,
} from './support/steps';

const switcher = (page: Page, name: string) =>
  page.getByRole('button', { name: `For ${name} Solano` });

async function switchTo(page: Page, name: string) {
  await press(page, /switch to someone else/);
  await page.getByRole('menuitem', { name }).click();
  await expect(heading(page, `${name} Solano’s record`)).toBeVisible();
}

test('what a parent types for one twin never shows for the other, in either tab', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo, PHONE);
  await page.goto('/login');
  await page.getByRole('checkbox', { name: /Remember/ }).check();
  await logIn(page, 'parent@demo.example', DEMO_PASSWORD);
  await expect(switcher(page, 'Inés')).toBeVisible();
  await expectSoundScreen(page);
  const address = '/intake/nutrition-diets/edit';
  await page.goto(address);
  const lunch = page.getByRole('textbox', { name: /lunch/i });
  await lunch.fill('Lentil soup');
  await page.waitForResponse((response) => response.url().includes('draft') && response.ok());

  const other = await page.context().newPage();
  await other.goto(new URL('/', page.url()).href);
  await switchTo(other, 'Mateo');
  await other.close();
  await expect(heading(page, 'Mateo Solano’s record')).toBeVisible();
  await page.goto(address);
  await expect(switcher(page, 'Mateo')).toBeVisible();
  await expect(lunch).toHaveValue('');

  await page.goto('/family');
  await expectSoundScreen(page);
  await switchTo(page, 'Inés');
  await page.goto(address);
  await expect(lunch).toHaveValue('Lentil soup');
});

test('a parent is told whom the questions are about, and gets none meant for adults', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'parent');
  await expect(switcher(page, 'Inés')).toBeVisible();
  for (const address of ['/intake/functional-lifestyle/edit', '/check-in']) {
    await page.goto(address);
    await expect(page.getByRole('group', { name: /^Energy/ })).toBeVisible();
    await expect(page.getByText(/Libido/)).toHaveCount(0);
  }
  await expect(page.getByText('Answer for Inés.')).toBeVisible();
  await page.goto('/who-opened');
  await expect(heading(page, 'Who opened Inés Solano’s record')).toBeVisible();
});

test('the front desk finds a child by tag, and grants the second parent access', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'frontdesk', '/patients?tag=twin');
  await expect(page.getByRole('row')).toHaveCount(3);
  await follow(page, /Solano, Mateo/);
  await press(page, 'Edit tags');
  await fill(page, { 'New tag': 'Needs Interpreter' });
  await field(page, 'New tag').press('Enter');
  await expect(page.getByRole('button', { name: 'Remove needs interpreter' })).toBeVisible();
  await press(page, 'Done');

  await press(page, 'Grant access: Hugo Solano');
  await follow(page, 'Manage');
  await expect(page.getByRole('listitem').filter({ hasText: 'Father' })).toContainText('Invited');
  await expectSoundScreen(page);
});
