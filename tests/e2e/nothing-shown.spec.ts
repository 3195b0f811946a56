import type { Page } from '@playwright/test';
import { bundle, fhirPatient, observation } from '../support/fhir';
import { expect, test } from './support/fixtures';
import { chooseLabFile } from './support/main-job';
import {
  DEMO_PASSWORD,
  enterDemo,
  enterDemoForHeader,
  field,
  follow,
  heading,
  logIn,
  logOut,
} from './support/steps';

const NORA = /Nora|Bélanger|Levothyroxine|Hashimoto|adhesive tape/;

const medications = (page: Page) => page.getByRole('region', { name: 'Taking now' });

/** From now on, collects the page's text after every change to it, however briefly it stands. */
async function watchText(page: Page) {
  const seen = await page.evaluateHandle(() => {
    const texts: { path: string; text: string }[] = [];
    const note = () =>
      texts.push({
        path: location.pathname,
        text: document.querySelector('main')?.innerText ?? '',
      });
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return texts;
  });
  return () => seen.jsonValue();
}

async function openChart(page: Page, name: string) {
  await follow(page, 'Patients');
  await page.getByRole('searchbox').fill(name);
  await follow(page.getByRole('table'), new RegExp(name));
  await expect(medications(page)).toBeVisible();
  return new URL(page.url()).pathname;
}

test('going straight from one chart to another shows nothing of the first', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'clinician');
  const other = await openChart(page, "O'Grady");
  await page.reload();
  await openChart(page, 'Bélanger');
  await expect(page.getByRole('main')).toContainText('Levothyroxine');

  const seen = await watchText(page);
  await page.evaluate(() => history.go(-2));
  await expect(heading(page, /O'Grady/)).toBeVisible();
  await expect(medications(page)).toBeVisible();
  const afterSwitch = (await seen()).filter(({ path }) => path === other);
  expect(afterSwitch.length).toBeGreaterThan(0);
  expect(afterSwitch.filter(({ text }) => NORA.test(text))).toEqual([]);
});

test('the next person to sign in on the same page sees nothing of the last', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemoForHeader(page, 'patient');
  await expect(page.getByRole('main')).toContainText('Levothyroxine');
  await logOut(page);

  const seen = await watchText(page);
  await logIn(page, 'other-patient@demo.example', DEMO_PASSWORD);
  await expect(page.getByText('sections completed')).toBeVisible();
  const afterLogin = (await seen()).filter(({ path }) => path === '/');
  expect(afterLogin.length).toBeGreaterThan(0);
  expect(afterLogin.filter(({ text }) => NORA.test(text))).toEqual([]);
});

test('logging out of a remembered session clears every tab', async ({ demo, visit }) => {
  const page = await visit(demo);
  await page.goto('/login');
  await field(page, 'Remember me').check();
  await logIn(page, 'patient@demo.example', DEMO_PASSWORD);
  await expect(heading(page, /Welcome/)).toBeVisible();
  const otherTab = await page.context().newPage();
  await otherTab.goto('/labs');
  await expect(otherTab.getByRole('table', { name: 'Latest result of each test' })).toBeVisible();
  await logOut(page);
  await expect(heading(otherTab, 'Log in')).toBeVisible();
});

test('another practice gets Not Found at the address of a chart', async ({ demo, visit }) => {
  const [clinician, outsider] = [await visit(demo), await visit(demo)];
  await enterDemo(clinician, 'clinician');
  await enterDemo(outsider, 'other-owner', `${await openChart(clinician, 'Bélanger')}/labs`);
  await expect(heading(outsider, 'Not Found')).toBeVisible();
  await expect(outsider.getByRole('main')).not.toContainText(NORA);
});

test('a file that names someone else is not saved until that is confirmed', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await enterDemo(page, 'patient');
  await chooseLabFile(page, 'notes.pdf', '%PDF-1.7');
  await expect(page.getByRole('alert')).toContainText('This PDF is damaged');

  await chooseLabFile(page, 'ada.json', JSON.stringify(bundle(fhirPatient(), observation())));
  await expect(page.getByText('The name in the file is Ada Quill')).toBeVisible();
  const save = page.getByRole('button', { name: 'Save 1 result' });
  await expect(save).toBeDisabled();
  await field(page, 'I have checked: these results are mine').check();
  await expect(save).toBeEnabled();
});
