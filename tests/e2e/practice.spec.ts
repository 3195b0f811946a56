import { expect, PHONE, test } from './support/fixtures';
import {
  enterDemo,
  expectSoundScreen,
  field,
  fill,
  follow,
  heading,
  logIn,
  openSetting,
  PASSWORD,
  press,
} from './support/steps';

const NEWCOMER = 'reception@example.com';

// At the second practice, whose branches and staff no other test reads.
test('an owner adds a branch and a role, takes someone on, and deactivates them', async ({
  demo,
  visit,
}) => {
  const owner = await visit(demo);
  const dialog = owner.getByRole('dialog');
  await enterDemo(owner, 'other-owner', '/practice');

  await press(owner, 'Add branch');
  await fill(dialog, {
    'Branch name': 'Redmond',
    Address: 'Unit 1',
    Street: '5 Sample Lane',
    City: 'Redmond',
    State: 'OR',
    Zip: '97756',
    'Phone number': '(541) 555-0120',
  });
  await field(dialog, 'Time zone').selectOption('America/Los_Angeles');
  await press(dialog, 'Add branch');
  await expect(heading(owner, 'Redmond')).toBeVisible();
  await expectSoundScreen(owner);

  await openSetting(owner, 'Roles');
  await follow(owner, 'New role');
  await fill(owner, { 'Role name': 'Reception' });
  await owner.getByRole('checkbox', { name: /^Manage appointments/ }).check();
  await expect(owner.getByRole('checkbox', { name: /^View patients/ })).toBeChecked();
  await expectSoundScreen(owner);
  await press(owner, 'Create role');
  await expect(owner.getByRole('row', { name: /^Reception/ })).toContainText('3 of 14');
  await expectSoundScreen(owner);

  await openSetting(owner, 'Staff');
  await press(owner, 'Invite staff');
  await fill(dialog, { Email: NEWCOMER });
  await field(dialog, 'Role').selectOption({ label: 'Reception' });
  await field(dialog, 'Redmond').check();
  await press(dialog, 'Send invitation');
  await expect(owner.getByRole('region', { name: 'Invited' })).toContainText(NEWCOMER);
  await expectSoundScreen(owner);

  const newcomer = await visit(demo, PHONE);
  await newcomer.goto(await demo.mailLink(NEWCOMER));
  await fill(newcomer, {
    'First name': 'Renée',
    'Last name': 'Ito',
    'Phone number': '5415550142',
    Password: PASSWORD,
    'Confirm password': PASSWORD,
  });
  await expectSoundScreen(newcomer);
  await press(newcomer, 'Create Account');
  await expect(heading(newcomer, /Welcome, Renée Ito/)).toBeVisible();
  await newcomer.goto('/staff');
  await expect(heading(newcomer, 'Not Found')).toBeVisible();
  await newcomer.goto('/profile/edit');
  await fill(newcomer, { 'Last name': 'Park' });
  await press(newcomer, 'Save');
  await expect(heading(newcomer, 'Profile')).toBeVisible();

  await owner.reload();
  await expect(owner.getByRole('row', { name: /Renee Park/ })).toContainText('Redmond');
  await follow(owner, 'Renee Park');
  await press(owner, 'Deactivate');
  await press(owner.getByRole('alertdialog'), 'Deactivate');
  await expect(owner.getByRole('button', { name: 'Reactivate' })).toBeVisible();
  await expectSoundScreen(owner);

  await newcomer.goto('/');
  await logIn(newcomer, NEWCOMER);
  await expect(
    newcomer.getByText('Your access to Sample Creek Family Medicine is deactivated'),
  ).toBeVisible();
});
