import { eq, sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { notifications } from '@core/account/notifications/contract';
import { appointments } from '@core/care/calendar/appointment-contract';
import { visitTypes } from '@core/care/calendar/visit-type-contract';
import { billing } from '@core/care/invoices/contract';
import { fees } from '@core/care/invoices/fee-contract';
import { billingReports as reports } from '@core/care/invoices/report-contract';
import { notes } from '@core/care/notes/contract';
import { merging } from '@core/chart/merging/contract';
import { patients } from '@core/chart/patients/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { visits } from '@core/chart/visit/contract';
import { PARTS } from '@core/contract/parts';
import { knownMigrations } from '@server/db/migrate';
import { invoices, ledgerEntries } from '@server/db/schema/invoices';
import { practices, roles } from '@server/db/schema/practices';
import {
  recordOnlinePayment,
  recordOnlineRefund,
  recordOpeningBalance,
  reverseOpeningBalance,
} from '@server/modules/care/invoices/outside-entries';
import { saveInvoice } from '@server/modules/care/invoices/write-invoices';
import { db } from '../support/backend';
import { atBilling, linesFor } from '../support/biller';
import { aClinic } from '../support/clinic';
import { HOUR, passTime } from '../support/clock';
import { aGuardianOfAdult } from '../support/family';
import { playBilling, randomSteps } from '../support/ledger-model';
import { aChart, aPatient, aPractice, aStaffMember } from '../support/people';
import type { Person } from '../support/person';

const clinic = await aClinic();
const frontDesk = await aStaffMember(clinic, 'Front desk');

async function anAccount(at = clinic) {
  const patientId = await aChart(at);
  return { patientId, ...atBilling(at === clinic ? frontDesk : at.owner, patientId) };
}

/** The long form plays more sequences. */
const SEEDS = Array.from(
  { length: Number(process.env.LEDGER_SEEDS ?? 1) },
  (_, index) => index + 1,
);

const CONFLICT = { status: 409 };

describe('an invoice', () => {
  it('is issued, paid in parts and overpaid with the least that a program can send', async () => {
    const { patientId, read } = await anAccount();
    const lines = [{ description: 'Visit', quantity: 2, unitAmount: 6000 }];
    const issued = await frontDesk.send(billing.createInvoice, { patientId, body: { lines } });
    expect(issued.body).toMatchObject({ number: 1, total: 12_000 });
    const invoiceId = issued.body.id as string;
    for (const [amount, owed] of [
      [5000, 7000],
      [9000, -2000],
    ]) {
      const body = { invoiceId, amount, method: 'card' };
      await frontDesk.send(billing.recordPayment, { patientId, body });
      expect((await frontDesk.send(billing.getBalance, { patientId })).body).toEqual({ owed });
    }
    expect(await read(invoiceId)).toMatchObject({ status: 'paid', paid: 12_000, due: 0 });
  });

  it('is told to the patient and a guardian once it is issued, without its amount or services', async () => {
    const own = await aPractice('Elm Clinic');
    const patient = await aPatient({ firstName: 'Tess', of: [own] });
    const { patientId } = patient;
    const guardian = await aGuardianOfAdult(own, patient);
    const toldTo = async (person: Pick<Person, 'call'>) =>
      (await person.call(notifications.listNotifications)).data
        .filter(({ link }) => link === '/bills')
        .map(({ text }) => text);
    const desk = atBilling(own.owner, patientId);
    const { id: invoiceId } = await desk.invoice(100, { draft: true });
    await desk.invoice(0);
    expect(await toldTo(patient)).toEqual([]);
    const body = { lines: linesFor(100) };
    await own.owner.call(billing.updateInvoice, { patientId, invoiceId, body });
    expect(await toldTo(guardian)).toEqual(['For Tess: Elm Clinic sent you an invoice']);
    expect(await toldTo(patient)).toEqual(['Elm Clinic sent you an invoice']);
  });

  it('has no number, charge or reader as a draft, and never changes once issued', async () => {
    const { patient } = clinic;
    const { patientId } = patient;
    const desk = atBilling(frontDesk, patientId);
    const { id: invoiceId, number } = await desk.invoice(100, { draft: true });
    expect([number, await desk.owed()]).toEqual([null, 0]);
    expect((await patient.send(billing.getInvoice, { patientId, invoiceId })).status).toBe(404);
    await expect(desk.pay(invoiceId, 100)).rejects.toMatchObject(CONFLICT);

    const issue = { patientId, invoiceId, body: { lines: linesFor(250) } };
    expect(await frontDesk.call(billing.updateInvoice, issue)).toMatchObject({ due: 250 });
    expect((await frontDesk.send(billing.updateInvoice, issue)).status).toBe(409);
    expect((await frontDesk.send(billing.deleteInvoice, { patientId, invoiceId })).status).toBe(
      409,
    );
    for (const statement of [
      db.update(invoices).set({ total: 1 }).where(eq(invoices.id, invoiceId)),
      db.delete(invoices).where(eq(invoices.id, invoiceId)),
      db.update(ledgerEntries).set({ amount: 1 }),
      db.delete(ledgerEntries),
      db.execute(sql`truncate ${invoices} cascade`),
    ])
      await expect(statement).rejects.toMatchObject({ cause: { code: '42501' } });
  });

  it('is numbered without gaps by calls at once, some of which fail after taking a number', async () => {
    const practice = await aClinic('Numbers');
    const accounts = await Promise.all([1, 2, 3, 4].map(() => anAccount(practice)));
    const author = { authorId: practice.owner.uid, authorName: 'Imani' };
    const fail = ({ patientId }: { patientId: string }) =>
      db.transaction(async (transaction) => {
        const posting = { db: transaction, practiceId: practice.id, patientId, author };
        const fields = billing.createInvoice.body.parse({ lines: linesFor(1) });
        await saveInvoice({ ...posting, now: new Date() }, fields);
        throw new Error('The server died');
      });
    const outcomes = await Promise.allSettled(
      accounts.flatMap((each) => [each.invoice(1), fail(each), each.invoice(2), each.invoice(3)]),
    );
    const numbers = outcomes.flatMap((each) =>
      each.status === 'fulfilled' ? each.value.number! : [],
    );
    expect(numbers.sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  });
});

describe('the ledger', () => {
  it('turns what was paid on a void invoice into credit, which pays a later one', async () => {
    const { patientId, invoice, pay, cancel, refund, read, account } = await anAccount();
    const first = await invoice(100);
    const payment = await pay(first.id, 100);
    await cancel(first.id);
    await expect(pay(first.id, 1)).rejects.toMatchObject(CONFLICT);
    const { id: invoiceId } = await invoice(70);
    const use = () => frontDesk.send(billing.applyCredit, { patientId, invoiceId });
    expect(
      (await Promise.all([use(), use()])).map(({ status }) => status).sort((a, b) => a - b),
    ).toEqual([200, 409]);
    expect(await account()).toMatchObject({ owed: -30, credit: 30 });

    await expect(refund(payment.id, 101)).rejects.toMatchObject({ status: 422 });
    await Promise.allSettled([refund(payment.id, 60), refund(payment.id, 60)]);
    expect(await account()).toMatchObject({ owed: 30, credit: 0, owedOnAccount: 0 });
    expect(await read(first.id)).toMatchObject({ status: 'void', due: 0 });
    expect(await read(invoiceId)).toMatchObject({ status: 'open', due: 30 });
  });

  it('reopens the invoices that a refunded payment of the balance had paid, and no others', async () => {
    const { patientId, invoice, pay, refund, account } = await anAccount();
    const dues = async () => (await account()).invoices.map(({ due }) => due).toReversed();
    await invoice(40);
    await pay(null, 40);
    const opening = { practiceId: clinic.id, patientId, amount: 30, reference: 'before' };
    await recordOpeningBalance(db, opening, new Date());
    for (const amount of [100, 200]) await invoice(amount);
    const payment = await pay(null, 350);
    await refund(payment.id, 250);
    expect(await dues()).toEqual([0, 30, 200]);
    expect(await refund(payment.id, 100)).toMatchObject({ owed: 330 });
    expect(await dues()).toEqual([0, 100, 200]);

    const body = { amount: 30, reason: 'Too small to chase' };
    await frontDesk.call(billing.writeOffBalance, { patientId, body });
    expect((await frontDesk.send(billing.writeOffBalance, { patientId, body })).status).toBe(409);
  });

  it('takes a refund out of credit before it reopens the invoice', async () => {
    const { invoice, pay, refund, read } = await anAccount();
    const { id } = await invoice(100);
    const payment = await pay(id, 120);
    expect(await refund(payment.id, 50)).toMatchObject({ amount: 50, owed: 30 });
    expect(await read(id)).toMatchObject({ status: 'open', due: 30 });
  });

  it('spreads a payment that names no invoice over the oldest first', async () => {
    const { invoice, pay, account } = await anAccount();
    for (const amount of [100, 200, 300]) await invoice(amount);
    await pay(null, 150);
    expect((await account()).invoices.map(({ due }) => due)).toEqual([300, 150, 0]);
  });

  it('takes one of two payments that were entered against the same balance', async () => {
    const { invoice, pay, owed } = await anAccount();
    const { id } = await invoice(100);
    await Promise.allSettled([1, 2].map(() => pay(id, 100, { expectedOwed: 100 })));
    expect(await owed()).toBe(0);
  });

  it('records what comes from outside once, whatever became of its invoice', async () => {
    const { patientId, invoice, cancel, account, owed } = await anAccount();
    const { id: invoiceId } = await invoice(100);
    await cancel(invoiceId);
    const now = new Date();
    const twice = async <Row>(act: () => Promise<Row>) => (await Promise.all([act(), act()]))[0];
    const { id: paymentId } = await twice(() =>
      recordOnlinePayment(db, { invoiceId, amount: 100, reference: 'pi_1' }, now),
    );
    await twice(() => recordOnlineRefund(db, { paymentId, amount: 40, reference: 're_1' }, now));
    expect(await account()).toMatchObject({ owed: -60, credit: 60 });
    const balance = { practiceId: clinic.id, patientId, amount: 500, reference: 'row 1' };
    const { id } = await twice(() => recordOpeningBalance(db, balance, now));
    expect(await owed()).toBe(440);
    await twice(() => reverseOpeningBalance(db, id, now));
    expect(await owed()).toBe(-60);
  });

  it.each(SEEDS)(
    'is the balance through random steps, retries and merges: seed %i',
    async (seed) => {
      const practice = await aPractice();
      const owed = await playBilling(practice, randomSteps(seed, 70));
      expect((await practice.owner.call(reports.listOwed)).totals.owed).toBe(owed);
    },
  );

  it('stays each practice’s own, through withholding, an ended link and a deleted account', async () => {
    const other = await aPractice('Willow Clinic');
    const patient = await aPatient({ of: [clinic] });
    const { patientId } = patient;
    const linkId = (await patient.call(careLinks.listCareLinks)).data[0]!.id;
    await patient.call(careLinks.requestCareLink, { body: { practiceId: other.code } });
    const [request] = (await other.owner.call(careLinks.listPatientRequests)).data;
    await other.owner.call(careLinks.answerPatientRequest, {
      linkId: request!.id,
      body: { approve: true },
    });
    const [ours, theirs] = [atBilling(frontDesk, patientId), atBilling(other.owner, patientId)];
    const [{ id }, their] = [await ours.invoice(100), await theirs.invoice(7)];
    await expect(theirs.read(id)).rejects.toMatchObject({ status: 404 });
    await expect(theirs.pay(id, 1)).rejects.toMatchObject({ status: 404 });

    await patient.call(careLinks.setWithheldParts, { linkId, body: { withheld: [...PARTS] } });
    await ours.pay(id, 10);
    await patient.call(careLinks.endCareLink, { linkId });
    await ours.pay(id, 20);
    await recordOnlinePayment(db, { invoiceId: id, amount: 30, reference: 'pi_2' }, new Date());
    expect((await patient.call(billing.getPatientBilling, { patientId })).accounts).toMatchObject([
      { practiceName: 'Juniper Clinic', owed: 40 },
      { practiceName: 'Willow Clinic', owed: 7 },
    ]);
    expect((await patient.send(billing.getBalance, { patientId })).status).toBe(422);

    await patient.call(patients.deleteOwnAccount);
    await theirs.pay(their.id, 5);
    expect([await ours.owed(), await theirs.owed()]).toEqual([40, 2]);
  });
});

describe('a visit', async () => {
  const practice = await aClinic('Visits');
  const type = await practice.aType({ priceCents: 9000 });
  const addFee = (body: object) => practice.owner.call(fees.createFee, { body });
  const service = { name: 'Review', kind: 'service', amount: 9900, visitTypeIds: [type.id] };
  await addFee({ ...service, taxPercent: 10, procedureCode: 'X1' });
  const two = await addFee({ name: 'Two visits', kind: 'package', amount: 15_000, visits: 2 });
  const sale = { lines: linesFor(15_000, { feeId: two.id }) };

  async function aVisit(patientId: string, status?: string, appointmentDate = '2026-03-16') {
    const booking = { patientId, appointmentDate, visitTypeId: type.id, allowClash: true };
    const { id } = await practice.book('08:00', '08:30', booking);
    if (status) await practice.change(id, { status });
    return id;
  }

  it('proposes its invoice once finished, at the price of its booking, and is invoiced once', async () => {
    const { patientId, proposals, invoice, cancel } = await anAccount(practice);
    const visitId = await aVisit(patientId);
    expect(await proposals()).toEqual([]);
    await practice.change(visitId, { status: 'completed' });
    const [{ line, total }] = await proposals();
    expect([line.description, line.procedureCode, total]).toEqual(['Review', 'X1', 9900]);

    const both = await Promise.allSettled([1, 2].map(() => invoice(0, { visitId, lines: [line] })));
    const issued = both.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
    expect(issued).toMatchObject([{ serviceDate: '2026-03-16', providerName: 'Imani Okafor' }]);
    expect(await proposals()).toEqual([]);
    await cancel(issued[0]!.id);
    expect(await proposals()).toMatchObject([{ visitId }]);
  });

  it('uses up a package as it is completed, and gives that back if it is reopened', async () => {
    const { patientId, proposals, invoice, cancel, account } = await anAccount(practice);
    const sold = await invoice(0, sale);
    const first = await aVisit(patientId, 'completed');
    const appointmentId = await aVisit(patientId);
    const note = await practice.owner.call(visits.openVisit, { patientId, appointmentId });
    const { version } = await practice.owner.call(notes.editNote, {
      patientId,
      noteId: note.id,
      body: { plan: { from: '', to: 'Rest' } },
    });
    const finish = { version, isShared: false, publishesPlan: false, included: [], leftOut: [] };
    await practice.owner.call(visits.finishVisit, { patientId, noteId: note.id, body: finish });
    const third = await aVisit(patientId, 'completed');
    expect(await proposals()).toMatchObject([{ visitId: third, coveredBy: null }]);

    await practice.change(first, { status: 'arrived' });
    expect(await proposals()).toMatchObject([{ visitId: third, coveredBy: 'Consultation' }]);
    const body = { by: 'package' } as const;
    await practice.owner.call(billing.settleVisit, { patientId, appointmentId: third, body });
    expect((await account()).packages).toMatchObject([{ visits: 2, used: [{}, {}] }]);
    await expect(invoice(1, { visitId: third })).rejects.toMatchObject(CONFLICT);
    await cancel(sold.id);
    expect(await proposals()).toMatchObject([{ coveredBy: null }, { coveredBy: null }]);
  });

  it('that was booked as free uses up no package', async () => {
    const { patientId, invoice, account } = await anAccount(practice);
    await invoice(0, sale);
    const free = await practice.aType({ name: 'Short call', priceCents: 0 });
    const booking = { patientId, appointmentDate: '2026-03-16', allowClash: true };
    const { id } = await practice.book('08:00', '08:30', { ...booking, visitTypeId: free.id });
    await practice.change(id, { status: 'completed' });
    expect((await account()).packages).toMatchObject([{ used: [] }]);
  });

  it('that is missed or cancelled late costs nothing until staff confirm its fee', async () => {
    const { patientId, proposals, invoice, owed } = await anAccount(practice);
    await db.update(practices).set({ noticeHours: 48 }).where(eq(practices.id, practice.id));
    const missed = await aVisit(patientId, 'no-show');
    for (const [date, isPatientsWish] of [
      ['2026-03-17', true],
      ['2026-03-17', false],
      ['2026-03-24', true],
    ] as const)
      await practice.change(await aVisit(patientId, undefined, date), {
        status: 'cancelled',
        isPatientsWish,
      });
    expect(await proposals()).toEqual([]);
    await addFee({ name: 'Missed', kind: 'missed-visit', amount: 5000 });
    await addFee({ name: 'Late', kind: 'late-cancellation', amount: 2500 });
    const proposed = await proposals();
    expect(proposed).toMatchObject([{ total: 2500 }, { total: 5000 }]);
    expect(await owed()).toBe(0);

    const [{ visitId, line }] = proposed;
    expect((await invoice(0, { visitId, lines: [line] })).occasion).toBe('late-cancellation');
    const body = { by: 'waiver' } as const;
    await practice.owner.call(billing.settleVisit, { patientId, appointmentId: missed, body });
    expect([await proposals(), await owed()]).toEqual([[], 2500]);
  });

  it('takes its invoice along when a merge is undone, and leaves a stranger’s package', async () => {
    const [kept, folded] = [await anAccount(practice), await anAccount(practice)];
    const { patientId } = kept;
    await kept.invoice(0, sale);
    const [invoiced, covered] = [await aVisit(folded.patientId), await aVisit(folded.patientId)];
    const body = { chartId: folded.patientId };
    const { mergeId } = await practice.owner.call(merging.mergeCharts, { patientId, body });
    await kept.pay((await kept.invoice(90, { visitId: invoiced })).id, 40);
    await practice.change(covered, { status: 'completed' });
    const decision = { stay: [], leave: [] };
    await practice.owner.call(merging.undoMerge, { patientId, mergeId, body: decision });
    expect(await kept.account()).toMatchObject({ owed: 15_000, packages: [{ used: [] }] });
    expect(await folded.owed()).toBe(50);
    expect(await folded.proposals()).toMatchObject([{ visitId: covered }]);
  });

  it.each(['kept', 'folded'])(
    'reopens what the %s chart paid from the other’s credit when a merge is undone, and no more',
    async (side) => {
      const [kept, folded] = [await anAccount(practice), await anAccount(practice)];
      const [debtor, creditor] = side === 'kept' ? [kept, folded] : [folded, kept];
      const { patientId } = kept;
      const { id: invoiceId } = await debtor.invoice(100);
      await debtor.pay(null, 30);
      await creditor.pay(null, 500);
      const body = { chartId: folded.patientId };
      const { mergeId } = await practice.owner.call(merging.mergeCharts, { patientId, body });
      const paid = await practice.owner.call(billing.applyCredit, { patientId, invoiceId });
      expect(paid.status).toBe('paid');
      const decision = { stay: [], leave: [] };
      await practice.owner.call(merging.undoMerge, { patientId, mergeId, body: decision });
      expect(await debtor.read(invoiceId)).toMatchObject({ status: 'open', paid: 30, due: 70 });
      expect(await debtor.account()).toMatchObject({ owed: 70, owedOnAccount: 0, credit: 0 });
      expect(await creditor.account()).toMatchObject({ owed: -500, credit: 500 });
    },
  );
});

it('keeps the figures of prices when the currency changes, which it cannot once money is recorded', async () => {
  const practice = await aClinic('Tokyo');
  const { call } = practice.owner;
  const { id: visitTypeId } = await practice.aType({ priceCents: 12_000 });
  const { id } = await practice.book('09:00', '09:30', { visitTypeId });
  await call(fees.createFee, { body: { name: 'Zinc', kind: 'product', amount: 1850 } });
  await call(fees.setCurrency, { body: { currency: 'JPY' } });
  expect(await call(fees.listFees)).toMatchObject({ currency: 'JPY', data: [{ amount: 19 }] });
  expect(await call(visitTypes.listVisitTypes)).toMatchObject({ data: [{ priceCents: 120 }] });
  expect(await call(appointments.getAppointment, { id })).toMatchObject({
    priceCents: 120,
    currency: 'JPY',
  });
  await (await anAccount(practice)).pay(null, 500);
  expect((await practice.owner.send(fees.setCurrency, { body: { currency: 'KWD' } })).status).toBe(
    409,
  );
});

it('gives the right to the older Owners, Front desks and administrators, and to nobody else', async () => {
  const practice = await aPractice();
  const desk = ['view-patients', 'edit-patients', 'view-appointments', 'manage-appointments'];
  const admin = await aStaffMember(practice, [...desk, 'manage-staff']);
  await aStaffMember(practice, ['view-patients', 'manage-staff']);
  await db.update(roles).set({ rights: sql`array_remove(rights, 'patient-billing')` });
  const statements = knownMigrations().flatMap((migration) => migration.sql);
  await db.execute(sql.raw(statements.find((each) => each.includes("'patient-billing')"))!));
  const after = await db.select().from(roles).where(eq(roles.practiceId, practice.id));
  const given = after.filter(({ rights }) => rights.includes('patient-billing'));
  expect(given.map(({ name }) => name).sort()).toEqual(['Front desk', 'Owner', admin.email]);
});

it('leaves no cent of revenue or tax from an invoice that was taken back in parts', async () => {
  const practice = await aClinic('Cents');
  const { invoice, credit, cancel } = await anAccount(practice);
  const lines = ['Iron', 'Zinc'].flatMap((description) =>
    linesFor(1000, { description, taxPercent: 10 }),
  );
  const { id } = await invoice(0, { lines });
  for (const amount of [9, 9, 9]) await credit(id, amount);
  await cancel(id);
  expect((await practice.owner.call(reports.getRevenue)).rows).toEqual([]);
});

// Last, because it moves the clock.
it('reports by the practice’s day, in files that a spreadsheet can sum and will not run', async () => {
  // Until 23:00 in Chicago, which is the next day in UTC.
  passTime(13 * HOUR);
  const practice = await aClinic('Reports');
  const { call } = practice.owner;
  const csv = async (endpoint, input = {}) =>
    Buffer.from((await call(endpoint, input)).bytes)
      .toString()
      .trim()
      .split('\r\n')
      .slice(1);
  const { patientId, invoice, pay, refund, credit } = await anAccount(practice);
  const lines = [
    ...linesFor(10_000, { description: '=1+1' }),
    ...linesFor(2000, { description: 'Zinc', taxPercent: 10 }),
  ];
  const { id } = await invoice(0, { lines, providerId: practice.providerId });
  const opening = { practiceId: practice.id, patientId, amount: 700, reference: 'old' };
  await recordOpeningBalance(db, { ...opening, date: '2026-01-15' }, new Date());
  const payment = await pay(id, 5000);
  passTime(2 * HOUR);
  // Through the client, which renews the bearer.
  await call(fees.listFees);
  await refund(payment.id, 1250);
  await credit(id, 6100);

  expect((await call(reports.getTakings, { from: '2026-03-16' })).methods[0]).toMatchObject({
    net: 5000,
  });
  expect((await csv(reports.exportTakings))[0]).toBe(
    '2026-03-17,2026-03-17,Cash,0.00,12.50,-12.50,USD',
  );
  expect(await csv(reports.exportRevenue)).toEqual([
    `2026-03-01,2026-03-17,Imani Okafor,"'=1+1",,1,50.00,0.00,50.00,USD`,
    '2026-03-01,2026-03-17,Imani Okafor,Zinc,,1,10.00,1.00,11.00,USD',
  ]);
  expect(await csv(reports.exportOwed)).toEqual([
    `Ada Quill,${patientId},23.50,0.00,7.00,0.00,0.00,30.50,USD`,
  ]);
});
