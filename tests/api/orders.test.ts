import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { awaitedTests } from '@core/care/awaited/contract';
import { orders, savedPanels } from '@core/care/orders/contract';
import { plans } from '@core/care/plans/contract';
import { prescriptions } from '@core/care/prescriptions/contract';
import { progress } from '@core/chart/progress/contract';
import { describeChanges } from '@core/chart/progress/describe';
import { careLinks } from '@core/chart/sharing/contract';
import { allergies } from '@core/record/allergies/contract';
import { medications } from '@core/record/intake/medications/contract';
import { labs } from '@core/record/labs/contract';
import { labImports } from '@core/record/labs/import-contract';
import { providerProfiles } from '@server/db/schema/accounts';
import { orders as rows } from '@server/db/schema/orders';
import { noteClosedOrders } from '@server/modules/care/awaited/ordered-tests';
import { db } from '../support/backend';
import { aPublishedPlan } from '../support/care-rows';
import { exportedFiles } from '../support/exported';
import { faultsIn } from '../support/fhir-validator';
import { mailTo } from '../support/mailbox';
import { SUPPLY } from '../support/order-rows';
import { aPatient, aPractice } from '../support/people';
import { usCoreFaultsIn } from '../support/us-core';

const TODAY = '2026-03-16';
const DUE = '2026-03-30';
const UNITS = { TSH: 'mIU/L', Thyrotropin: 'mIU/L', Ferritin: 'ng/mL' };
const result = (name: string, rest = {}) => ({
  name,
  date: TODAY,
  value: '50',
  unit: UNITS[name] ?? 'mg/dL',
  ...rest,
});

async function inCare() {
  const practice = await aPractice();
  const patient = await aPatient({ of: [practice] });
  const [{ owner }, { patientId }] = [practice, patient];
  const linkId = (await patient.call(careLinks.listCareLinks)).data[0]!.id;
  return {
    owner,
    patient,
    patientId,
    linkId,
    order: async (tests: string[], rest = {}) => {
      const body = { tests, dueOn: DUE, ...rest };
      return { patientId, orderId: (await owner.call(orders.placeOrder, { patientId, body })).id };
    },
    draw: (name: string, rest = {}) =>
      patient.call(labs.createBiomarker, { body: result(name, rest) }),
    awaited: async (person = owner) =>
      (await person.call(awaitedTests.listAwaitedTests, { patientId })).data.map(
        ({ name }) => name,
      ),
    withholdLabs: () =>
      patient.call(careLinks.setWithheldParts, { linkId, body: { withheld: ['labs'] } }),
  };
}

describe('an order', () => {
  it('closes test by test, under any name, and reopens when the import is undone', async () => {
    const { owner, patient, order, draw, awaited } = await inCare();
    const placed = await order(['TSH', 'Thyrotropin', 'Lipid panel', 'Celiac screen']);
    await draw('Thyrotropin');
    await draw('celiac screen');
    await draw('Total cholesterol');
    expect(await awaited()).toEqual(['Lipid panel']);

    const results = ['HDL', 'Triglycerides'].map((name) => result(name));
    const { importId } = await patient.call(labs.importResults, {
      body: { fileName: 'lipids.csv', format: 'csv', results },
    });
    expect(await owner.call(orders.getOrder, placed)).toMatchObject({
      status: 'done',
      tests: [{ name: 'TSH', doneOn: TODAY }, { doneOn: TODAY }, { doneOn: TODAY }],
    });

    await noteClosedOrders(db);
    const [{ closedBy }] = await db.select().from(rows).where(eq(rows.id, placed.orderId));
    expect(Object.keys(closedBy!)).toHaveLength(5);
    expect(await awaited()).toEqual([]);
    await patient.call(labImports.undoLabImport, { importId: importId! });
    expect(await awaited()).toEqual(['Lipid panel']);
  });

  it('is not closed by an older, a preliminary or a much too early result', async () => {
    const { order, draw, awaited } = await inCare();
    await draw('Glucose');
    await order(['Glucose', 'Calcium', 'Creatinine', 'TSH']);
    await order(['Ferritin'], { dueOn: '2026-06-01' });
    await draw('Calcium', { date: '2026-03-15' });
    await draw('Creatinine', { collectedAt: '2026-03-16T08:00:00Z' });
    await draw('TSH', { status: 'preliminary' });
    await draw('Ferritin');
    expect(await awaited()).toEqual(['Glucose', 'Calcium', 'Creatinine', 'TSH', 'Ferritin']);
  });

  it('counts earlier results once its date is brought forward, but not those already there', async () => {
    const { owner, order, draw, awaited } = await inCare();
    const placed = await order(['TSH', 'Ferritin'], { dueOn: '2026-06-01' });
    await draw('TSH');
    await owner.call(orders.updateOrder, { ...placed, body: { dueOn: DUE, version: 1 } });
    await draw('Ferritin');
    expect(await awaited()).toEqual(['TSH']);
    const stale = { ...placed, body: { isCancelled: true, version: 1 } };
    expect((await owner.send(orders.updateOrder, stale)).status).toBe(409);
  });

  it('names the first day on which a draw counts, if that is after its own', async () => {
    const { owner, order, draw } = await inCare();
    await draw('TSH');
    expect((await owner.call(orders.getOrder, await order(['TSH']))).drawFrom).toBeNull();
    const placed = await order(['Ferritin'], { dueOn: '2026-04-27' });
    const moved = async (dueOn: string) =>
      (await owner.call(orders.updateOrder, { ...placed, body: { dueOn } })).drawFrom;
    expect((await owner.call(orders.getOrder, placed)).drawFrom).toBe('2026-03-30');
    const { patientId } = placed;
    expect((await owner.call(awaitedTests.listAwaitedTests, { patientId })).data).toContainEqual(
      expect.objectContaining({ name: 'Ferritin', drawFrom: '2026-03-30' }),
    );
    expect(await moved('2026-06-01')).toBe('2026-03-30');
    expect(await moved('2026-04-20')).toBe('2026-03-23');
    expect(await moved(DUE)).toBeNull();
  });

  it('does not give away a withheld result, even one that had closed it', async () => {
    const { owner, patient, order, draw, awaited, withholdLabs } = await inCare();
    const placed = await order(['TSH']);
    await draw('TSH');
    await noteClosedOrders(db);
    await withholdLabs();
    expect([await awaited(), await awaited(patient)]).toEqual([['TSH'], []]);
    expect((await owner.call(orders.getOrder, placed)).tests[0]!.doneOn).toBeNull();
  });

  it('is closed, reopened, cancelled and deleted by hand', async () => {
    const { owner, patient, order, awaited } = await inCare();
    const placed = await order(['TSH', 'Stool culture']);
    const mark = (tests: string[], isDone: boolean) =>
      owner.send(orders.markOrderedTests, { ...placed, body: { tests, isDone } });
    expect((await mark(['TSH', 'Stool culture'], true)).body).toMatchObject({
      status: 'done',
      tests: [{ markedBy: 'Imani Okafor' }, { doneOn: TODAY }],
    });
    await noteClosedOrders(db);
    await mark(['TSH'], false);
    expect(await awaited()).toEqual(['TSH']);
    expect((await mark(['Zinc'], true)).status).toBe(422);

    await owner.call(orders.updateOrder, { ...placed, body: { isCancelled: true } });
    expect(await awaited()).toEqual([]);
    expect((await patient.call(orders.getOrder, placed)).status).toBe('cancelled');
    await owner.call(orders.deleteOrder, placed);
    expect((await patient.send(orders.getOrder, placed)).status).toBe(404);
  });

  it("stands in for a plan's test, which is listed once and done with it", async () => {
    const { owner, patientId, order, awaited } = await inCare();
    const { id: planId } = await aPublishedPlan(owner, patientId, {
      labs: [
        { name: 'HDL', due: DUE },
        { name: 'Ferritin', due: DUE },
        { name: 'TSH', due: '2026-09-01' },
      ],
    });
    const placed = await order(['Lipid panel', 'TSH']);
    expect(await awaited()).toEqual(['Lipid panel', 'TSH', 'Ferritin', 'TSH']);
    expect((await owner.call(awaitedTests.listDueLabs)).data).toMatchObject([
      { patientId, dueOn: DUE, tests: ['Lipid panel', 'TSH', 'Ferritin'] },
    ]);
    const body = { tests: ['Lipid panel', 'TSH'], isDone: true };
    await owner.call(orders.markOrderedTests, { ...placed, body });
    const { labs: planned } = await owner.call(plans.getPlan, { patientId, planId });
    expect(planned.map(({ name, doneOn }) => [name, doneOn])).toEqual([
      ['Ferritin', null],
      ['HDL', TODAY],
      ['TSH', null],
    ]);
  });

  it('reaches the patient with no test in the email, and never another practice', async () => {
    const [own, other] = [await aPractice(), await aPractice('Other Clinic')];
    const patient = await aPatient({ of: [own, other] });
    const { patientId } = patient;
    const body = { tests: ['TSH'], dueOn: DUE, diagnoses: [{ code: 'e039', text: 'Low thyroid' }] };
    const { id: orderId } = await own.owner.call(orders.placeOrder, { patientId, body });
    expect(await patient.call(orders.getOrder, { patientId, orderId })).toMatchObject({
      diagnoses: [{ code: 'E03.9', text: 'Low thyroid' }],
      orderedBy: { npi: '1234567893', address: '12 Elm Street, Suite 4, Madison, WI 53703' },
    });
    const mail = (await mailTo(patient.email)).at(-1);
    expect(mail?.subject).toBe('Juniper Clinic has a new order for you');
    expect(JSON.stringify(mail)).not.toMatch(/TSH|thyroid/);
    expect((await other.owner.send(orders.getOrder, { patientId, orderId })).status).toBe(404);
    expect((await other.owner.call(awaitedTests.listAwaitedTests, { patientId })).data).toEqual([]);
  });

  it('is refused without a test, or with a date that has passed', async () => {
    const { order } = await inCare();
    await expect(order([])).rejects.toMatchObject({ fields: { tests: 'Add at least one test' } });
    await expect(order(['TSH'], { dueOn: '2026-03-01' })).rejects.toMatchObject({
      fields: { dueOn: 'Choose today or a later day' },
    });
  });
});

it('saves a panel under a name that no other has', async () => {
  const { owner } = await aPractice();
  const body = { name: 'Thyroid', tests: ['TSH', 'Free T4'] };
  await owner.call(savedPanels.createSavedPanel, { body });
  const again = await owner.send(savedPanels.createSavedPanel, {
    body: { ...body, name: 'THYROID' },
  });
  expect(again.body.fields).toEqual({ name: 'Another panel has this name' });
  expect((await owner.call(savedPanels.listSavedPanels)).data).toMatchObject([body]);
});

describe('a prescription', () => {
  async function prescribing(medication = {}) {
    const care = await inCare();
    const { owner, patient, patientId } = care;
    const { id: medicationId } = await patient.call(medications.upsertMedicationStatement, {
      body: { name: 'Sertraline', ...medication },
    });
    const write = (more = {}) =>
      owner.call(prescriptions.writePrescription, {
        patientId,
        body: { ...SUPPLY, medicationId, ...more },
      });
    return { ...care, write };
  }

  it('is stopped by an allergy, although the patient was free to list the drug', async () => {
    const { patient, patientId, write } = await prescribing({ name: 'Augmentin' });
    await patient.call(allergies.addAllergy, { patientId, body: { substance: 'Penicillin' } });
    await expect(write()).rejects.toMatchObject({ code: 'allergy' });
    await expect(write({ allergyReason: 'Tolerated last year' })).resolves.toMatchObject({
      drug: 'Augmentin',
    });
  });

  it('refuses a strength that contradicts the name on the list', async () => {
    const { write } = await prescribing({ name: 'Amoxicillin 500 mg' });
    await expect(write({ strength: '250 mg capsule' })).rejects.toMatchObject({
      fields: { strength: expect.stringContaining('Amoxicillin 500 mg') },
    });
    await expect(write({ strength: '500 mg capsule' })).resolves.toBeDefined();
  });

  it('keeps each printing on record, and no longer prints once it is void', async () => {
    const { owner, patientId, write } = await prescribing();
    const written = { patientId, prescriptionId: (await write()).id };
    await owner.call(prescriptions.recordPrinting, written);
    await owner.call(prescriptions.recordPrinting, written);
    await owner.call(prescriptions.voidPrescription, written);
    expect((await owner.send(prescriptions.recordPrinting, written)).status).toBe(409);
    expect(await owner.call(prescriptions.getPrescription, written)).toMatchObject({
      drug: 'Sertraline',
      prescriber: { name: 'Imani Okafor', npi: '1234567893' },
      printings: [{ by: 'Imani Okafor' }, { by: 'Imani Okafor' }],
      voided: { by: 'Imani Okafor' },
    });
  });

  it('needs an NPI, and a medication that has not been stopped', async () => {
    const { owner, write } = await prescribing({ stoppedOn: '2026-03-01' });
    await expect(write()).rejects.toMatchObject({ fields: { medicationId: expect.any(String) } });
    await db
      .update(providerProfiles)
      .set({ npi: null })
      .where(eq(providerProfiles.accountId, owner.uid));
    await expect(write()).rejects.toThrow('needs your NPI');
  });

  it('is in the export after US Core and among the changes, as an order is', async () => {
    const { owner, patient, patientId, order, draw, write } = await prescribing();
    await write();
    await order(['TSH', 'Ferritin'], { diagnoses: [{ code: 'E03.9', text: 'Hypothyroidism' }] });
    await draw('TSH');
    const files = await exportedFiles(patient, patientId);
    const requests = JSON.parse(files['record.fhir.json']!.toString())
      .entry.map(({ resource }) => resource)
      .filter(({ resourceType }) => resourceType.endsWith('Request'));
    expect(requests).toMatchObject([
      { status: 'completed', reasonCode: [{ coding: [{ code: 'E03.9' }] }] },
      { status: 'active', code: { text: 'Ferritin' } },
      { medicationCodeableConcept: { text: 'Sertraline 50 mg tablet' } },
    ]);
    // The validator has US Core's profile of a MedicationRequest, and none of a ServiceRequest.
    expect([...requests.flatMap((each) => faultsIn(each)), ...usCoreFaultsIn(requests[2])]).toEqual(
      [],
    );
    expect(files['tables/lab-orders.csv']!.toString()).toContain('Hypothyroidism (E03.9)');

    const text = describeChanges(
      await owner.call(progress.getChanges, { patientId }),
      'metric',
      TODAY,
    );
    expect(text).toContain('TSH, Ferritin: Ordered on Mar 16, 2026, Ferritin due Mar 30, 2026');
    expect(text).toContain('Sertraline 50 mg tablet: Written on Mar 16, 2026 for 90, 1 refill');
  });
});

it('lists an overdue order even after the link has ended, until someone cancels it', async () => {
  const { owner, patient, linkId, order } = await inCare();
  await order(['Ferritin'], { dueOn: TODAY });
  const placed = await order(['TSH'], { dueOn: '2026-03-15' });
  const overdue = async () =>
    (await owner.call(awaitedTests.listDueLabs, { view: 'overdue' })).data;
  await patient.call(careLinks.endCareLink, { linkId });
  expect(await overdue()).toMatchObject([{ patientName: 'Ada Quill', tests: ['TSH'] }]);
  await owner.call(orders.updateOrder, { ...placed, body: { isCancelled: true } });
  expect(await overdue()).toEqual([]);
});
