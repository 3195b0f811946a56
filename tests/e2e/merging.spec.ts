import { expect, test } from './support/fixtures';
import {
  enterDemo,
  expectSoundScreen,
  field,
  fill,
  follow,
  heading,
  openTab,
  press,
} from './support/steps';

test('two charts are merged side by side, and parted again with what was added since', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'other-owner');
  async function addProblem(name: string) {
    await openTab(page, 'History', 'Problems');
    await field(page, 'Add a problem').fill(name);
    await press(page, 'Add');
    await expect(page.getByText(`Added ${name}`)).toBeVisible();
  }
  for (const [first, born] of [
    ['Matilda', '1961-04-05'],
    ['Tilly', '1961-05-04'],
  ]) {
    await page.goto('/patients/new');
    await fill(page, { 'First name': first, 'Last name': 'Mergeworth', 'Date of birth': born });
    await field(page, 'Send an invitation now').uncheck();
    await press(page, 'Add patient');
    await expect(heading(page, `${first} Mergeworth`)).toBeVisible();
    await addProblem(`${first}’s complaint`);
  }

  await openTab(page, 'Admin');
  await follow(page, 'Merge, or undo a merge');
  await page.getByRole('main').getByRole('searchbox').fill('Mergeworth');
  await page.getByRole('radio', { name: /Matilda/ }).check();
  await expect(page.getByRole('row', { name: /Born/ })).toContainText('Differs');
  await expect(page.getByRole('button', { name: 'Merge charts' })).toBeDisabled();
  await expectSoundScreen(page);
  await page.getByRole('checkbox', { name: /one person/ }).check();
  await page.getByRole('button', { name: 'Merge charts' }).dblclick();
  const problems = page.getByRole('region', { name: 'Problems', exact: true });
  await expect(problems).toContainText('Matilda’s complaint');
  await addProblem('A later complaint');

  await openTab(page, 'Admin');
  await follow(page, 'Merge, or undo a merge');
  await follow(page, /^Undo/);
  await page
    .getByRole('group', { name: /A later complaint/ })
    .getByLabel('The other chart')
    .check();
  await expectSoundScreen(page);
  await page.route(/undo$/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, 'Undo the merge');
  await expect(page.getByText('This may not have been saved')).toBeVisible();
  await press(page, 'Undo the merge');
  await expect(heading(page, 'Matilda Mergeworth')).toBeVisible();
  await expect(problems).toContainText('A later complaint');
  await expect(problems).not.toContainText('Tilly');
});
