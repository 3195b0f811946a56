import { expect, PHONE, test } from './support/fixtures';
import { acceptInvitation } from './support/main-job';
import { enterDemo, expectSoundScreen, field, follow, heading } from './support/steps';

const EMAIL = 'vera@example.com';

/** A new patient with an allergy, a medication, and today's first visit. */
async function bookVera(page) {
  const signedIn = await page.request.post('/api/demo/sign-in', {
    data: { email: 'clinician@demo.example' },
  });
  const headers = { Authorization: `Bearer ${(await signedIn.json()).customToken}` };
  const api = async (path, data?) =>
    (
      await page.request.fetch(`/api${path}`, {
        method: data ? 'POST' : 'GET',
        headers,
        data,
        failOnStatusCode: true,
      })
    ).json();
  const person = { firstName: 'Vera', lastName: 'Visitor', birthDate: '1970-02-03' };
  const { patientId } = await api('/patients', { ...person, email: EMAIL, invite: true });
  await api(`/charts/${patientId}/allergies`, { substance: 'Penicillin', reaction: 'Hives' });
  await page.request.put(`/api/patients/medication-statements?patientId=${patientId}`, {
    headers,
    data: { name: 'Levothyroxine', dose: '50 mcg', frequency: 'Daily', startedOn: '2020-01-01' },
    failOnStatusCode: true,
  });
  const appointmentDate = new Date().toLocaleDateString('en-CA', { timeZone: 'America/Chicago' });
  await api('/providers/appointments', {
    patientId,
    appointmentDate,
    startTime: '00:00',
    endTime: '00:20',
    allowClash: true,
  });
}

test('a whole visit, by keyboard alone and on one screen', async ({ demo, visit }) => {
  const [page, phone] = [await visit(demo), await visit(demo, PHONE)];
  await page.bringToFront();
  await bookVera(page);
  await enterDemo(page, 'clinician');

  const { keyboard } = page;
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
  async function tabTo(target, key = 'Tab') {
    await expect(target).toBeVisible();
    for (
      let presses = 0;
      !(await target.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      expect(presses).toBeLessThan(80);
      await keyboard.press(key);
    }
  }
  async function use(target, key?) {
    await tabTo(target, key);
    await keyboard.press('Enter');
  }
  async function typeIn(label, text) {
    await expect(page.getByLabel(label).locator('visible=true').first()).toBeFocused();
    for (const [index, part] of text.split('\t').entries()) {
      if (index > 0) await keyboard.press('Tab');
      await keyboard.type(part);
    }
  }
  const entered = (section) => page.getByRole('list', { name: `Entered under ${section}` });

  await use(button('Open visit of Vera Visitor'));
  await expect(heading(page, /^Visit of/)).toBeVisible();
  await expect(field(page, 'Subjective')).toBeFocused();
  const address = page.url();

  await use(button('Vitals'));
  // A save that is answered late must not take the focus from the next editor.
  let answer!: () => void;
  const answered = new Promise<void>((resolve) => (answer = resolve));
  await page.route(/patient\/vitals/, async (route) => {
    if (route.request().method() === 'POST') await answered;
    await route.fallback();
  });
  await typeIn(/^BP/, '128/82\t71\n');
  await use(button('Diagnosis'), 'Shift+Tab');
  await expect(field(page, 'Add a problem')).toBeFocused();
  answer();
  await expect(button('Close Vitals')).toBeHidden();
  await expect(entered('Objective')).toContainText('128/82');
  await typeIn('Add a problem', 'E03.9\n');
  await expect(entered('Assessment')).toContainText('Hypothyroidism, unspecified (E03.9)');
  await expect(button('Diagnosis')).toBeFocused();

  await tabTo(field(page, 'Plan'));
  await keyboard.type('Retest before the next visit.');
  await use(button('Medication'));
  await use(button(/^Change or stop Levothyroxine/));
  await typeIn('New dose', '75 mcg\n');
  await expect(entered('Plan')).toContainText(
    'Change Levothyroxine from 50 mcg, Daily to 75 mcg, Daily',
  );
  await expect(button('Medication')).toBeFocused();

  await use(button('Medication'));
  await typeIn(/^Start a medication/, 'Amoxicillin\t500 mg\n');
  await expect(page.getByRole('alertdialog')).toContainText('Penicillin');
  await keyboard.press('Escape');
  await expect(page.getByRole('alertdialog')).toBeHidden();
  await keyboard.press('Escape');
  await expect(button('Medication')).toBeFocused();

  // A saved panel's name means its tests, even if it is typed before the panels have arrived.
  let sendPanels!: () => void;
  const sent = new Promise<void>((resolve) => (sendPanels = resolve));
  await page.route(/saved-panels/, (route) => sent.then(() => route.fallback()));
  await use(button('Order tests'));
  await typeIn(/^Tests/, 'Thyroid follow-up\n');
  await tabTo(page.getByRole('checkbox', { name: /E03\.9/ }));
  await keyboard.type(' \n');
  sendPanels();
  await expect(entered('Plan')).toContainText('Order TSH, Free T4, Free T3, for');
  await expect(button('Order tests')).toBeFocused();
  await expectSoundScreen(page);

  await use(button('Sign'));
  await use(button('Sign note'));
  await use(button('Book the follow-up'));
  await use(field(page, 'Date'));
  await expect(page.getByText(/^Next visit: /)).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('Amoxicillin');
  expect(page.url()).toBe(address);

  await follow(page, 'Summary for the patient');
  await expect(page.getByRole('main')).toContainText(/Next visit.*Retest before.*75 mcg.*128\/82/s);

  await acceptInvitation(phone, demo, EMAIL, '1970-02-03');
  await expect(phone.getByRole('region', { name: 'Labs due' })).toBeVisible();
  await phone.goto('/plan');
  await expect(phone.getByRole('main')).toContainText(
    /Free T4.*Retest before.*Levothyroxine 75 mcg/s,
  );
  await phone.getByRole('region', { name: 'Tests to have done' }).getByRole('link').click();
  await expect(heading(phone, 'Lab requisition: Vera Visitor')).toBeVisible();
  await expectSoundScreen(phone);
});
