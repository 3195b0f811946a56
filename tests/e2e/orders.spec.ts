import { extractText } from 'unpdf';
import { expect, PHONE, test } from './support/fixtures';
import {
  enterDemo,
  expectSoundScreen,
  field,
  fill,
  follow,
  heading,
  holdRequests,
  openTab,
  press,
} from './support/steps';

test('a clinician orders, prescribes, and hands a task to the front desk', async ({
  demo,
  visit,
}) => {
  const doctor = await visit(demo);
  const onPaper = async () => (await extractText(new Uint8Array(await doctor.pdf()))).text.join();
  await enterDemo(doctor, 'clinician', '/inbox');
  const part = (name: string) => doctor.getByRole('region', { name, exact: true });

  await test.step('an overdue order becomes a task', async () => {
    await expect(part('Results to review').getByRole('listitem').first()).toContainText('critical');
    await part('Overdue labs')
      .getByRole('button', { name: /^Make a task/ })
      .first()
      .click();
    await fill(doctor, { 'What is to be done': 'Ring about the draw' });
    await field(doctor, 'For').selectOption({ label: 'Anyone' });
    await doctor.getByLabel(/^Clinical/).uncheck();
    await press(doctor, 'Save task');
    await expect(part('Tasks')).toContainText('Ring about the draw');
    await expectSoundScreen(doctor);
  });

  await test.step('a panel is ordered by keyboard', async () => {
    await follow(part('Tasks'), 'Nora Bélanger');
    await openTab(doctor, 'Treatment', 'Orders');
    await follow(doctor, 'Order tests');
    await field(doctor, 'Tests').fill('thyroid f');
    await expect(doctor.getByRole('row', { name: /Thyroid follow-up/ })).toBeVisible();
    for (const key of ['ArrowDown', 'Enter']) await doctor.keyboard.press(key);
    await doctor.keyboard.type('Stool culture\n');
    await doctor.getByRole('checkbox', { name: /E06\.3/ }).check();
    await doctor.keyboard.press('Enter');
    await expect(heading(doctor, 'Lab requisition: Nora Bélanger')).toBeVisible();
    await expect(doctor.getByText('Stool culture')).toBeVisible();
    expect(await onPaper()).toMatch(/NPI 99[^]*TSH[^]*Stool culture[^]*E06\.3[^]*Signature/);
  });

  await test.step('a prescription reaches paper only on record', async () => {
    await openTab(doctor, 'Treatment', 'Orders');
    await press(doctor, 'Prescribe');
    await field(doctor, 'Medication').selectOption({ index: 1 });
    await fill(doctor, { 'Strength and form': '1 mg tablet', Quantity: '30 tablets' });
    const release = await holdRequests(doctor, /api\/.*prescriptions/);
    await Promise.all([doctor.waitForRequest(/prescriptions/), doctor.keyboard.press('Enter')]);
    // Another drug would empty the other fields, but the form is being saved.
    await field(doctor, 'Medication').selectOption({ index: 2 });
    await expect(field(doctor, 'Quantity')).toHaveValue('30 tablets');
    release();
    await expect(doctor.getByText('Valid only when signed')).toBeVisible();
    expect(await onPaper()).not.toContain('30 tablets');
    await doctor.evaluate(() => void (window.print = () => void (document.title = 'Printed')));
    await press(doctor, 'Print or save as PDF');
    await expect(doctor).toHaveTitle('Printed');
    expect(await onPaper()).toMatch(/Penicillin[^]*NPI 99[^]*30 tablets[^]*Signature/);
  });

  await test.step('the patient reads the requisition on a phone', async () => {
    const patient = await visit(demo, PHONE);
    await enterDemo(patient, 'patient');
    await follow(patient.getByRole('region', { name: 'Labs due' }), /Stool culture/);
    await expect(heading(patient, 'Diagnoses (ICD-10-CM)')).toBeVisible();
    await expectSoundScreen(patient);
    await patient.goto('/labs');
    await expect(heading(patient, 'Comments from your clinician')).toBeVisible();
  });

  await test.step('the front desk sees that task, and nothing clinical', async () => {
    const desk = await visit(demo);
    await enterDemo(desk, 'frontdesk', '/inbox');
    await press(desk, /^Done\s*: Ring about the draw/);
    await expect(desk.getByRole('main')).not.toContainText(/Ring about|gynecology|Overdue labs/);
  });
});
