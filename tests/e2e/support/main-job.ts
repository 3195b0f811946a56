import { expect, type Page } from '@playwright/test';
import type { ServerProcess } from '../../support/server-process';
import {
  answer,
  expectSoundScreen,
  field,
  fill,
  follow,
  heading,
  logIn,
  PASSWORD,
  press,
  typeKeys,
} from './steps';

const NEW_PASSWORD = { Password: PASSWORD, 'Confirm password': PASSWORD };

export async function registerPractice(
  page: Page,
  server: ServerProcess,
  name: string,
  email: string,
) {
  await page.goto('/practice/register');
  await fill(page, {
    'Practice name': name,
    'Practice email': email,
    Address: 'Suite 2',
    Street: '1 Elm Street',
    City: 'Allston',
    State: 'MA',
    Zip: '02134',
    'Phone number': '(617) 555-0142',
  });
  await expectSoundScreen(page);
  await page.bringToFront();
  await press(page, 'Continue');
  await expect(heading(page, 'Register as its owner')).toBeFocused();
  await expect(field(page, 'Email')).toHaveValue(email);
  await fill(page, {
    'First name': 'Renée',
    'Last name': 'Bélanger',
    'National Provider Identifier (NPI)': '1234567893',
    ...NEW_PASSWORD,
  });
  await expectSoundScreen(page);
  await press(page, 'Create Account');
  await expect(heading(page, 'Check your email')).toBeVisible();

  await page.goto(await server.mailLink(email));
  await expect(field(page, 'Email')).toHaveValue(email);
  await logIn(page, email);
  await expect(heading(page, 'Welcome, Renée Bélanger')).toBeVisible();
}

export async function addAndInvite(page: Page, patient: Record<string, string>) {
  await follow(page, 'Patients');
  await follow(page, 'Add patient');
  await expect(page.getByRole('main')).toBeFocused();
  await fill(page, patient);
  await expectSoundScreen(page);
  await press(page, 'Add patient');
  await expect(page.getByText('Invitation sent', { exact: true })).toBeVisible();
}

export async function acceptInvitation(
  page: Page,
  server: ServerProcess,
  email: string,
  birthDate: string,
) {
  await page.goto(await server.mailLink(email));
  await fill(page, { 'Date of birth': birthDate, ...NEW_PASSWORD });
  await expectSoundScreen(page);
  await press(page, 'Create Account');
}

const SECTIONS: Record<string, (page: Page) => Promise<void>> = {
  'General information': (page) =>
    fill(page, { 'What work do you do?': 'Beekeeper', Phone: '617.555.0177' }),
  async 'Presenting concerns'(page) {
    await press(page, 'Add a concern');
    await fill(page, {
      'What is the concern?': 'Tired, and <b>x</b> on my arm',
      'When did you first notice it?': 'Last spring',
    });
  },
  async 'Goals of treatment'(page) {
    await page.bringToFront();
    await press(page, 'Add a goal');
    await expect(field(page, 'What would you like to be able to do or feel?')).toBeFocused();
    await fill(page, { 'What would you like to be able to do or feel?': 'Walk to school' });
  },
  async 'Medical history'(page) {
    await answer(page, 'Do you have any allergies?', 'Yes');
    await fill(page, { 'What are you allergic to, and what happens?': 'Penicillin: hives' });
    await answer(page, 'Have you ever been diagnosed with any of these?', 'Asthma');
  },
  async 'Family history'(page) {
    await answer(page, 'Diabetes', 'Yes');
    await answer(page, 'Who had diabetes?', 'Grandparent, father’s side');
  },
  async 'Social history'(page) {
    await answer(page, 'Do you drink alcohol?', 'Never');
    await typeKeys(field(page, 'How long do you sleep on a usual night?'), '7.5');
  },
  async Medications(page) {
    await follow(page, 'Add a medication');
    await fill(page, { Name: 'Albuterol', Dose: '90 mcg', 'How often?': 'as needed' });
  },
  'Nutrition and diet': (page) => fill(page, { Breakfast: 'Congee with 李 plums' }),
  'Functional lifestyle': (page) => answer(page, 'Energy', '4'),
  'Environment and toxins': (page) =>
    answer(page, 'Has your home had any of these?', 'Mold or a musty smell'),
  'Additional notes': (page) =>
    answer(page, 'What could you spend on treatment each month?', '$100 to $250'),
};

/** What staff should read afterwards, by section. */
export const INTAKE_AS_READ = {
  'General information': ['Beekeeper', '(617) 555-0177'],
  'Presenting concerns': ['Tired, and <b>x</b> on my arm', 'First noticed: Last spring'],
  'Goals of treatment': ['1. Walk to school'],
  'Medical history': ['Penicillin: hives', 'Asthma'],
  'Family history': ['Grandparent, father’s side'],
  'Social history': ['Never', '7.5 hours'],
  Medications: ['Albuterol · 90 mcg, as needed'],
  'Nutrition and diet': ['Congee with 李 plums'],
  'Functional lifestyle': ['4 of 10'],
  'Environment and toxins': ['Mold or a musty smell'],
  'Additional notes': ['$100 to $250'],
};

export async function completeIntake(page: Page) {
  await follow(page, 'Next: General information');
  for (const [title, answerQuestions] of Object.entries(SECTIONS)) {
    await expect(page.getByRole('heading', { name: title, level: 1 })).toBeVisible();
    await answerQuestions(page);
    await expectSoundScreen(page);
    await press(page, /^Save/);
    if (title === 'Medications') await follow(page, 'Next: Nutrition and diet');
  }
  await expect(page.getByText('11 of 11 sections completed')).toBeVisible();
}

export async function chooseLabFile(page: Page, name: string, content: string | Buffer) {
  await page.goto('/labs/import');
  await field(page, 'Choose a file').setInputFiles({
    name,
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  });
}
