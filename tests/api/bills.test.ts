import { extractText } from 'unpdf';
import { describe, expect, it } from 'vitest';
import { bills, superbills } from '@core/care/bills/contract';
import { billing } from '@core/care/invoices/contract';
import { notes } from '@core/care/notes/contract';
import { merging } from '@core/chart/merging/contract';
import { careLinks } from '@core/chart/sharing/contract';
import type { FileContent } from '@core/contract/endpoint';
import { sections } from '@core/record/intake/section-contract';
import { atBilling } from '../support/biller';
import { aClinic } from '../support/clinic';
import { DAY, passTime } from '../support/clock';
import { exportedFiles } from '../support/exported';
import { aCarer } from '../support/family';
import { aChart, aPatient, aStaffMember } from '../support/people';

const TODAY = '2026-03-16';
const CODING = {
  diagnoses: [{ code: 'E03.9', text: 'Hypothyroidism' }],
  placeOfService: 'office',
} as const;

const clinic = await aClinic();
const { owner } = clinic;
await owner.call(bills.updateBillingDetails, {
  body: { taxId: '12-3456789', paymentNote: 'Checks are welcome.' },
});

async function wordsOf(asking: Promise<FileContent>) {
  const { text } = await extractText(new Uint8Array((await asking).bytes), { mergePages: true });
  return text.replace(/\s+/g, ' ');
}

async function exportedText(person, patientId: string) {
  return Object.values(await exportedFiles(person, patientId)).join();
}

function expectWords(text: string, expected: string[]) {
  expect(
    expected.filter((words) => !text.includes(words)),
    text,
  ).toEqual([]);
}

/** Today's visit, invoiced at $198.00 and paid in part. */
async function aBilledVisit(patientId: string) {
  const { id: appointmentId } = await clinic.book('11:00', '11:30', {
    patientId,
    appointmentDate: TODAY,
    allowClash: true,
  });
  const lines = [
    {
      description: 'Follow-up',
      quantity: 1,
      unitAmount: 20_000,
      discountPercent: 20,
      procedureCode: 'X1234',
    },
    { description: 'Magnesium', quantity: 2, unitAmount: 1750, taxPercent: 8.5714 },
  ];
  const { id: invoiceId, number } = await owner.call(billing.createInvoice, {
    patientId,
    body: { lines, visitId: appointmentId },
  });
  const { id: paymentId } = await owner.call(billing.recordPayment, {
    patientId,
    body: { invoiceId, amount: 5000, method: 'check' },
  });
  return { patientId, appointmentId, invoiceId, paymentId, number };
}

describe('a superbill', () => {
  it('holds all that an insurer asks for, once the visit has diagnoses, and no other paper names them', async () => {
    const patient = await aPatient({ of: [clinic], firstName: 'Ольга', lastName: '田中' });
    const visit = await aBilledVisit(patient.patientId);
    expect((await patient.send(superbills.getSuperbillPdf, visit)).status).toBe(409);
    await owner.call(superbills.saveVisitCoding, { ...visit, body: CODING });

    expect((await patient.call(superbills.listSuperbills, visit)).data).toEqual([
      { invoiceId: visit.invoiceId, lacks: [] },
    ]);
    expectWords(await wordsOf(patient.call(superbills.getSuperbillPdf, visit)), [
      'Ольга 田中',
      'date of birth May 17, 1984',
      'Date of service Mar 16, 2026',
      'Place of service 11 Office',
      'NPI 1234567893',
      'tax id 12-3456789',
      'A E03.9 Hypothyroidism',
      'X1234 Follow-up 1 $160.00',
      'Total charges $198.00',
      'Not yet paid -$148.00',
      'Paid by the patient $50.00',
    ]);
    expect(await exportedText(patient, visit.patientId)).toContain('E03.9');

    const desk = await aStaffMember(clinic, 'Front desk');
    for (const paper of [bills.getInvoicePdf, bills.getReceiptPdf, bills.getStatementPdf])
      expect(await wordsOf(desk.call(paper, visit))).not.toMatch(/E03|Hypothyroidism|12-3456789/);
    expect((await desk.send(superbills.getSuperbillPdf, visit)).status).toBe(403);
    const clinician = await aStaffMember(clinic, 'Clinician');
    expect((await clinician.send(superbills.getSuperbillPdf, visit)).status).toBe(409);

    await owner.call(billing.voidInvoice, { ...visit, body: { reason: 'Entered twice' } });
    expect((await patient.send(superbills.getSuperbillPdf, visit)).status).toBe(409);
    expectWords(await wordsOf(patient.call(bills.getInvoicePdf, visit)), ['(void)', 'Due $0.00']);
  });

  it('is kept from a carer when the visit’s note is', async () => {
    const patient = await aPatient({ of: [clinic] });
    const [visit, carer] = [await aBilledVisit(patient.patientId), await aCarer(patient)];
    await owner.call(superbills.saveVisitCoding, { ...visit, body: CODING });
    expect((await carer.send(superbills.getSuperbillPdf, visit)).status).toBe(200);

    const { id: noteId } = await owner.call(notes.startNote, { ...visit, body: { date: TODAY } });
    await owner.call(notes.keepNote, { ...visit, noteId, body: { isKeptFromGuardians: true } });
    expect((await carer.send(superbills.getSuperbillPdf, visit)).status).toBe(409);
    expect((await carer.call(superbills.listSuperbills, visit)).data).toEqual([]);
    expect(await exportedText(carer, visit.patientId)).not.toContain('E03.9');
    expect((await patient.send(superbills.getSuperbillPdf, visit)).status).toBe(200);
  });

  it('follows a visit that is moved after its invoice, and is withdrawn from one that was missed', async () => {
    const visit = await aBilledVisit(await aChart(clinic));
    await owner.call(superbills.saveVisitCoding, { ...visit, body: CODING });
    await clinic.change(visit.appointmentId, { appointmentDate: '2026-03-13', allowClash: true });
    expectWords(await wordsOf(owner.call(superbills.getSuperbillPdf, visit)), [
      'Date of service Mar 13, 2026',
    ]);
    await clinic.change(visit.appointmentId, { status: 'no-show' });
    expect((await owner.call(superbills.listSuperbills, visit)).data).toEqual([]);
  });

  it('takes no diagnosis without a code, and no save over a later one', async () => {
    const visit = await aBilledVisit(await aChart(clinic));
    const save = async (body: object) =>
      (await owner.send(superbills.saveVisitCoding, { ...visit, body: { ...CODING, ...body } }))
        .status;
    expect(await save({ diagnoses: [{ code: null, text: 'Tired' }] })).toBe(422);
    expect([await save({ version: 0 }), await save({ version: 0 })]).toEqual([200, 409]);
  });

  it('goes with its visit into a merged chart, and back', async () => {
    const [patientId, chartId] = [await aChart(clinic), await aChart(clinic)];
    const visit = await aBilledVisit(chartId);
    const { mergeId } = await owner.call(merging.mergeCharts, { patientId, body: { chartId } });
    await owner.call(superbills.saveVisitCoding, { ...visit, patientId, body: CODING });
    await owner.call(merging.undoMerge, { patientId, mergeId, body: { stay: [], leave: [] } });
    expect((await owner.call(superbills.listSuperbills, visit)).data).toHaveLength(1);
    expect(await exportedText(owner, patientId)).not.toContain('E03.9');
  });
});

it('prints an invoice, receipts and a statement whose sums are the ledger’s', async () => {
  const visit = await aBilledVisit(await aChart(clinic));
  expectWords(await wordsOf(owner.call(bills.getInvoicePdf, visit)), [
    `Invoice ${visit.number}`,
    'Imani Okafor',
    'Magnesium 2 $17.50 $35.00',
    'Discounts -$40.00 Tax $3.00 Total $198.00 Paid -$50.00 Due $148.00',
    'Checks are welcome.',
  ]);
  passTime(DAY);
  await owner.signIn();
  const refund = await owner.call(billing.refundPayment, {
    ...visit,
    body: { amount: 1000, reason: 'Goodwill' },
  });
  expectWords(await wordsOf(owner.call(bills.getReceiptPdf, visit)), [
    'Received $50.00',
    'Method Check',
    '$10.00 of this was refunded on Mar 17, 2026',
  ]);
  expectWords(await wordsOf(owner.call(bills.getReceiptPdf, { ...visit, paymentId: refund.id })), [
    'Refunded $10.00',
  ]);

  const statement = (period: object) =>
    wordsOf(owner.call(bills.getStatementPdf, { ...visit, ...period }));
  expectWords(await statement({}), [
    '$198.00 $198.00',
    '-$50.00 $148.00',
    '$10.00 $158.00',
    'Balance $158.00',
  ]);
  expectWords(await statement({ from: '2026-03-17' }), [
    'Brought forward $148.00',
    'Balance $158.00',
  ]);
  const files = await exportedFiles(owner, visit.patientId);
  expect(String(files['tables/ledger.csv'])).toContain(
    `Refund,${visit.number},Check,10.00,10.00,USD`,
  );
  expect(String(files['tables/balances.csv'])).toContain('Juniper Clinic,158.00,USD');
  expectWords(await statement({ to: TODAY }), ['Balance $148.00']);
  await expect(statement({ from: '2026-03-17', to: TODAY })).rejects.toMatchObject({
    code: 'invalid-input',
  });
});

it('keeps every paper for a patient who leaves, and one account when they come back', async () => {
  const patient = await aPatient({ of: [clinic] });
  const visit = await aBilledVisit(patient.patientId);
  await clinic.change(visit.appointmentId, { status: 'completed' });
  await owner.call(superbills.saveVisitCoding, { ...visit, body: CODING });
  const desk = atBilling(owner, visit.patientId);
  const [link] = (await patient.call(careLinks.listCareLinks)).data;
  await patient.call(careLinks.endCareLink, { linkId: link!.id });
  await desk.pay(visit.invoiceId, 800);
  await desk.invoice(1000);
  expectWords(await wordsOf(patient.call(superbills.getSuperbillPdf, visit)), ['patient $58.00']);
  expectWords(await wordsOf(patient.call(bills.getStatementPdf, visit)), ['Balance $150.00']);
  expectWords(await exportedText(patient, visit.patientId), ['Magnesium', 'Clinic,150.00,USD']);

  await patient.call(careLinks.requestCareLink, { body: { practiceId: clinic.code } });
  const [request] = (await owner.call(careLinks.listPatientRequests)).data;
  await owner.call(careLinks.answerPatientRequest, {
    linkId: request!.id,
    body: { approve: true },
  });
  expect(await desk.account()).toMatchObject({ owed: 15_000, invoices: [{}, { due: 14_000 }] });
  expect((await owner.call(superbills.listSuperbills, visit)).data).toHaveLength(1);
});

it('tells of credit on an invoice that is issued anew after a paid one was voided', async () => {
  const visit = await aBilledVisit(await aChart(clinic));
  await owner.call(billing.voidInvoice, { ...visit, body: { reason: 'No code' } });
  const { id: invoiceId } = await atBilling(owner, visit.patientId).invoice(19_800);
  expectWords(await wordsOf(owner.call(bills.getInvoicePdf, { ...visit, invoiceId })), [
    'Due $198.00 Your account also has $50.00 of credit',
  ]);
});

it('prints the patient’s address, but not for staff from whom it is withheld', async () => {
  const patient = await aPatient({ of: [clinic] });
  const visit = await aBilledVisit(patient.patientId);
  const body = { address: { line1: '4 Oak Street', city: 'Boston' } };
  await patient.call(sections.generalInformation.upsert, { ...visit, body });
  expect(await wordsOf(owner.call(bills.getStatementPdf, visit))).toContain('4 Oak Street, Boston');

  const [link] = (await patient.call(careLinks.listCareLinks)).data;
  const withheld = { withheld: ['general-information'] };
  await patient.call(careLinks.setWithheldParts, { linkId: link!.id, body: withheld });
  expect(await wordsOf(owner.call(bills.getStatementPdf, visit))).not.toContain('Oak');
  expect(await wordsOf(patient.call(bills.getStatementPdf, visit))).toContain('Oak');
});
