import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './support/fixtures';
import { enterDemo, expectSoundScreen, field, fill, follow, heading, press } from './support/steps';

const CAUGHT_UP = /Someone saved this after you opened it.*their changes together with yours/;

const box = (page: Page, name: RegExp) => page.getByRole('checkbox', { name });

test('an old tab does not share again what the patient has just withheld', async ({
  demo,
  visit,
}) => {
  const [old, fresh] = [await visit(demo, PHONE), await visit(demo)];
  const choose = (page: Page) => press(page, /^Choose what/);
  for (const tab of [old, fresh]) {
    await enterDemo(tab, 'other-patient', '/practices');
    await choose(tab);
  }
  await box(fresh, /^Genetics/).uncheck();
  await press(fresh, 'Save');
  await expect(fresh.getByRole('dialog')).toBeHidden();

  await box(old, /^Social/).uncheck();
  await press(old, 'Save');
  await expect(old.getByRole('alert')).toContainText(CAUGHT_UP);
  await expect(box(old, /^Genetics/)).not.toBeChecked();
  await expect(box(old, /^Social/)).not.toBeChecked();
  await expectSoundScreen(old);

  // As it was, for the other tests.
  for (const part of [/^Genetics/, /^Social/]) await box(old, part).check();
  await press(old, 'Save');
  await expect(old.getByRole('dialog')).toBeHidden();
});

test('of two people who change one template, the second sees what the first wrote', async ({
  demo,
  visit,
}) => {
  const [first, second] = [await visit(demo), await visit(demo)];
  await enterDemo(first, 'owner', '/templates/new-note');
  await fill(first, { 'Template name': 'Shared wording' });
  await press(first, 'Save template');
  await enterDemo(second, 'clinician', '/templates');
  for (const tab of [first, second]) await follow(tab, /Shared wording/);
  await fill(second, { Plan: 'Back in a month' });
  await fill(first, { Subjective: 'Sleep?', Plan: 'Back in a week' });
  await press(first, 'Save template');
  await expect(heading(first, 'Templates')).toBeVisible();

  await press(second, 'Save template');
  await expect(second.getByRole('alert')).toContainText('changed Plan to “Back in a week”');
  await expect(field(second, 'Subjective')).toHaveValue('Sleep?');
  await expect(field(second, 'Plan')).toHaveValue('Back in a month');
  await press(second, 'Save template');
  await expect(heading(second, 'Templates')).toBeVisible();
});

test('a form that stays open can be saved again', async ({ demo, visit }) => {
  const page = await visit(demo);
  await enterDemo(page, 'other-owner', '/settings');
  for (const units of ['metric', 'us']) {
    await field(page, 'Units').selectOption(units);
    const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
    await press(page, 'Save preferences');
    expect((await saved).status()).toBe(200);
    await expect(page.getByRole('button', { name: 'Save preferences', exact: true })).toBeEnabled();
  }
});
