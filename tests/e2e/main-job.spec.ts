import { bundle, fhirPatient, interpretation, loinc, observation } from '../support/fhir';
import { startServer, temporaryFolder } from '../support/server-process';
import { expect, PHONE, test } from './support/fixtures';
import {
  acceptInvitation,
  addAndInvite,
  chooseLabFile,
  completeIntake,
  INTAKE_AS_READ,
  registerPractice,
} from './support/main-job';
import { expectSoundScreen, follow, heading, openTab, press } from './support/steps';

function ferritin(date: string, value: number) {
  return observation({
    code: loinc('2276-4', 'Ferritin'),
    effectiveDateTime: date,
    valueQuantity: { value, unit: 'ng/mL' },
    referenceRange: [{ low: { value: 15 }, high: { value: 150 } }],
  });
}

const LAB_FILE = JSON.stringify(
  bundle(
    fhirPatient({ name: [{ given: ['Alice'], family: "O'Grady" }], birthDate: '2017-11-01' }),
    ferritin('2024-01-01', 9),
    ferritin('2024-07-01', 41),
    observation({
      code: loinc('2823-3', 'Potassium'),
      valueQuantity: { value: 6.8, unit: 'mmol/L' },
      interpretation: interpretation('HH'),
    }),
    observation(),
  ),
);

test('from sign-up to a chart with lab results, which survives a restart', async ({ visit }) => {
  // The three clocks are as far apart as clocks can be.
  const server = await startServer({
    dataDir: temporaryFolder(),
    env: { TZ: 'Pacific/Kiritimati' },
  });
  const provider = await visit(server, { timezoneId: 'Pacific/Pago_Pago' });
  const patient = await visit(server, { ...PHONE, timezoneId: 'Pacific/Kiritimati' });
  try {
    await registerPractice(provider, server, 'Elm <b>x</b> Clinic', 'renee@example.com');
    await addAndInvite(provider, {
      'First name': 'Alice',
      'Last name': "O'Grady",
      'Date of birth': '2017-11-01',
      Email: 'Alice@Example.com',
    });

    await acceptInvitation(patient, server, 'alice@example.com', '2017-11-01');
    await expect(heading(patient, "Welcome, Alice O'Grady")).toBeVisible();
    await completeIntake(patient);

    await chooseLabFile(patient, 'results.json', LAB_FILE);
    await expect(heading(patient, '4 results to save')).toBeVisible();
    await expectSoundScreen(patient);
    await press(patient, 'Save 4 results');
    await expect(patient.getByRole('table', { name: 'Latest result of each test' })).toBeVisible();
    await patient.goto('/practices');
    await expect(patient.getByText('Elm <b>x</b> Clinic', { exact: true })).toBeVisible();

    // An open page polls, and a poll that meets the restart would get a 503.
    for (const page of [provider, patient]) await page.goto('about:blank');
    await server.restart();
    await provider.goto('/patients');
    await follow(provider, "O'Grady, Alice");
    const banner = provider.getByRole('region', { name: 'Patient', exact: true });
    await expect(banner).toContainText('Born Nov 1, 2017');
    await expect(banner).toContainText('Allergies: Penicillin: hives');
    await expectSoundScreen(provider);

    await openTab(provider, 'History');
    for (const [title, texts] of Object.entries(INTAKE_AS_READ)) {
      for (const text of texts)
        await expect(provider.getByRole('region', { name: title })).toContainText(text);
    }

    await openTab(provider, 'Results');
    const row = (name: string) => provider.getByRole('row').filter({ hasText: name });
    const asShown = { useInnerText: true };
    await expect(row('Potassium')).toContainText(
      /6\.8 mmol\/L\s+No range given\s+Critically high/,
      asShown,
    );
    await expect(row('95 mg/dL')).toContainText(
      /95 mg\/dL\s+No range given\s+Not flagged/,
      asShown,
    );
    await follow(provider, 'Ferritin');
    await expect(
      provider.getByRole('figure', { name: /Chart of 2 results/ }).locator('canvas'),
    ).toBeVisible();
    await expect(row('Jan 1, 2024')).toContainText(/9 ng\/mL\s+15 – 150\s+Low/, asShown);
    await expect(row('Jul 1, 2024')).toContainText(/41 ng\/mL\s+15 – 150\s+Normal/, asShown);
    await expectSoundScreen(provider);
  } finally {
    await server.dispose();
  }
});
