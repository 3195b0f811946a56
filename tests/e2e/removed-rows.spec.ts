import { expect, test } from './support/fixtures';
import { enterDemo, field, fill, follow, heading, press } from './support/steps';

test('a row that is removed while the cursor is in it is gone, and the rest is saved', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'other-owner', '/templates/new-plan');
  await fill(page, { 'Template name': 'Two rows less' });
  for (const goal of ['Sleep', 'Walk', 'Swim']) {
    await press(page, 'Add a goal');
    await field(page, 'Goal').last().fill(goal);
  }
  await press(page, 'Remove goal 1');
  await expect(field(page, 'Goal')).toHaveCount(2);
  await field(page, 'Goal').last().click();
  await press(page, 'Remove goal 2');
  await press(page, 'Save template');
  await expect(heading(page, 'Templates')).toBeVisible();

  await follow(page, /Two rows less/);
  await expect(field(page, 'Goal')).toHaveValue('Walk');
});
