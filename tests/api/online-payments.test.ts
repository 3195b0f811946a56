import { describe, expect, it } from 'vitest';
import { onlinePayments } from '@core/care/checkout/contract';
import { billing } from '@core/care/invoices/contract';
import { fees } from '@core/care/invoices/fee-contract';
import { careLinks } from '@core/chart/sharing/contract';
import { checkOnCheckouts } from '@server/modules/care/checkout/follow-checkout';
import { db, services } from '../support/backend';
import { MINUTE, passTime } from '../support/clock';
import { aPatient, aPractice, type Practice } from '../support/people';
import {
  deliver,
  deliverAll,
  interceptStripe,
  PAY,
  pressAt,
  standIn,
  webhooks,
} from '../support/stripe';

const DEBIT = 'Pay by a pretend bank debit, which takes days';
const REFUND = 'Refund it, as the practice';

const stateOf = async ({ owner }: Practice) =>
  (await owner.call(onlinePayments.getPaymentConnection)).state;

async function connect({ owner }: Practice) {
  await pressAt(await owner.call(onlinePayments.connectPayments), 'Finish with pretend details');
  await deliverAll();
}

const practice = await aPractice();
const { owner } = practice;

/** A patient who owes on one invoice, at a practice that is connected. */
async function aDebt(unitAmount = 12_000) {
  if ((await stateOf(practice)) !== 'ready') await connect(practice);
  const patient = await aPatient({ of: [practice] });
  const { patientId } = patient;
  const lines = [{ description: 'Thyroid consultation', quantity: 1, unitAmount }];
  const { id: invoiceId } = await owner.call(billing.createInvoice, { patientId, body: { lines } });
  return {
    patient,
    patientId,
    invoiceId,
    start: () => patient.call(onlinePayments.startInvoiceCheckout, { invoiceId }),
    takeCash: (amount: number) =>
      owner.call(billing.recordPayment, { patientId, body: { invoiceId, amount, method: 'cash' } }),
    async books() {
      const [account] = (await patient.call(billing.getPatientBilling, { patientId })).accounts;
      const online = account!.entries.filter(({ method }) => method === 'online');
      return {
        owed: account!.owed,
        due: account!.invoices[0]!.due,
        online: online.map(({ amount }) => amount),
      };
    },
  };
}

const lastSession = () => standIn.connected.sessions.at(-1)!;

function checkLater(minutes: number) {
  passTime(minutes * MINUTE);
  return checkOnCheckouts({ db, services }, new Date());
}

describe('a practice’s own account', () => {
  it('takes payments only once Stripe says so, and no longer when access is withdrawn', async () => {
    const own = await aPractice();
    const patient = await aPatient({ of: [own] });
    const body = { lines: [{ description: 'Visit', quantity: 1, unitAmount: 5000 }] };
    const { id: invoiceId } = await own.owner.call(billing.createInvoice, {
      patientId: patient.patientId,
      body,
    });
    const offered = async () => (await patient.call(onlinePayments.getPaymentOptions)).practiceIds;
    const start = async () =>
      (await patient.send(onlinePayments.startInvoiceCheckout, { invoiceId })).status;

    expect(await stateOf(own)).toBe('none');
    const [first, second] = await Promise.all(
      [1, 2].map(() => own.owner.call(onlinePayments.connectPayments)),
    );
    expect(first).toEqual(second);
    expect([await stateOf(own), await offered(), await start()]).toEqual(['incomplete', [], 409]);

    await connect(own);
    expect([await offered(), await start()]).toEqual([[own.id], 200]);

    const { accounts } = standIn.connected;
    accounts.splice(accounts.indexOf(lastSession().account), 1);
    expect([await start(), await offered()]).toEqual([409, []]);
    await own.owner.call(onlinePayments.disconnectPayments);
    expect(await stateOf(own)).toBe('none');
  });

  it('is not offered where the installation has none, or Stripe counts the currency otherwise', async () => {
    const own = await aPractice();
    await own.owner.call(fees.setCurrency, { body: { currency: 'ISK' } });
    expect(await stateOf(own)).toBe('unsupported');
    expect((await own.owner.send(onlinePayments.connectPayments, {})).status).toBe(409);
    services.connect = null;
    expect(await stateOf(own)).toBe('off');
  });
});

describe('paying online', () => {
  it('tells Stripe only the number and the amount, and records one payment however often it is told', async () => {
    const debt = await aDebt();
    const sent: string[] = [];
    interceptStripe(async (request, answer) => {
      sent.push(decodeURIComponent(await request.clone().text()));
      return answer();
    });
    const page = await debt.start();
    expect(await debt.start()).toEqual(page);
    expect(sent.join()).toContain('[unit_amount]=12000');
    expect(sent.join()).not.toMatch(/Ada|Quill|Thyroid|@/);

    await pressAt(page, PAY);
    expect(await debt.books()).toEqual({ owed: 12_000, due: 12_000, online: [] });
    const [paid] = webhooks.splice(0);
    const { invoiceId } = debt;
    const all = await Promise.all([
      deliver(paid!),
      deliver(paid!),
      debt.patient.call(onlinePayments.confirmInvoiceCheckout, { invoiceId }),
    ]);
    expect(all).toEqual([200, 200, { state: 'paid' }]);
    await checkLater(2);
    expect(await debt.books()).toEqual({ owed: 0, due: 0, online: [-12_000] });
    await expect(debt.start()).rejects.toThrow('Nothing is left to pay');
  });

  it('makes credit of what arrives after the desk took cash, or voided the invoice', async () => {
    const [cash, voided] = [await aDebt(), await aDebt()];
    await pressAt(await cash.start(), PAY);
    await pressAt(await voided.start(), PAY);
    await Promise.all([cash.takeCash(12_000), deliver(webhooks.shift()!)]);
    const { patientId, invoiceId } = voided;
    await owner.call(billing.voidInvoice, {
      patientId,
      invoiceId,
      body: { reason: 'Entered twice' },
    });
    await deliverAll();
    for (const debt of [cash, voided])
      expect(await debt.books()).toEqual({ owed: -12_000, due: 0, online: [-12_000] });
  });

  it('gives two tabs that ask at once the same page', async () => {
    const debt = await aDebt();
    const [first, second] = await Promise.all([debt.start(), debt.start()]);
    expect(second).toEqual(first);
    await pressAt(first, PAY);
    await deliverAll();
    expect(await debt.books()).toEqual({ owed: 0, due: 0, online: [-12_000] });
  });

  it('settles the invoice with the credit that was taken off its price', async () => {
    const debt = await aDebt();
    const { patientId } = debt;
    const first = await owner.call(billing.createInvoice, {
      patientId,
      body: { lines: [{ description: 'Zinc', quantity: 1, unitAmount: 1000 }] },
    });
    const body = { invoiceId: first.id, amount: 3000, method: 'cash' } as const;
    await owner.call(billing.recordPayment, { patientId, body });
    await pressAt(await debt.start(), PAY);
    await deliverAll();
    expect(await debt.books()).toMatchObject({ owed: 0, online: [-10_000] });
    expect(await owner.call(billing.getInvoice, debt)).toMatchObject({ status: 'paid', due: 0 });
  });

  it('closes a page that asks for more than is now due', async () => {
    const debt = await aDebt();
    const stale = await debt.start();
    await debt.takeCash(2000);
    await checkLater(2);
    expect((await pressAt(stale, PAY)).status).toBe(404);
    await pressAt(await debt.start(), PAY);
    await deliverAll();
    expect(await debt.books()).toEqual({ owed: 0, due: 0, online: [-10_000] });
  });

  it('does not ask again for what was paid a moment ago, and finds a payment whose webhook was lost', async () => {
    const [hasty, lost] = [await aDebt(), await aDebt()];
    await pressAt(await hasty.start(), PAY);
    await pressAt(await lost.start(), PAY);
    await expect(hasty.start()).rejects.toThrow('Nothing is left to pay');
    await checkLater(2);
    for (const debt of [hasty, lost])
      expect(await debt.books()).toMatchObject({ owed: 0, online: [-12_000] });
  });

  it('counts a bank debit only once it has succeeded', async () => {
    const debt = await aDebt();
    const underWay = async () =>
      (await owner.call(billing.getPatientBilling, debt)).accounts[0]!.processingInvoiceIds;
    const failing = await debt.start();
    await pressAt(failing, DEBIT);
    await deliverAll();
    expect([await underWay(), (await debt.books()).owed]).toEqual([[debt.invoiceId], 12_000]);
    await expect(debt.start()).rejects.toThrow('on its way');
    await pressAt(failing, 'Let the debit fail');
    await deliverAll();
    expect(await underWay()).toEqual([]);

    const page = await debt.start();
    await pressAt(page, DEBIT);
    await pressAt(page, 'Let the debit succeed');
    webhooks.reverse();
    await deliverAll();
    expect([await underWay(), await debt.books()]).toEqual([
      [],
      { owed: 0, due: 0, online: [-12_000] },
    ]);
  });

  it('follows a refund that is told before its payment, one that fails, and a lost dispute', async () => {
    const debt = await aDebt();
    const page = await debt.start();
    await pressAt(page, PAY);
    await pressAt(page, REFUND);
    const [paid, refunded] = webhooks.splice(0);
    for (const webhook of [refunded, paid, refunded]) expect(await deliver(webhook!)).toBe(200);
    expect(await debt.books()).toEqual({ owed: 12_000, due: 12_000, online: [-12_000, 12_000] });

    lastSession().refunds[0]!.status = 'failed';
    for (const webhook of [refunded, refunded]) await deliver(webhook!);
    expect(await debt.books()).toMatchObject({ owed: 0, due: 0 });

    const dispute = { amount: 5000, created: 1 };
    lastSession().disputes.push(
      { ...dispute, id: 'du_1', status: 'won' },
      { ...dispute, id: 'du_2', status: 'lost' },
    );
    await checkLater(2);
    expect(await debt.books()).toMatchObject({ owed: 5000, due: 5000 });
  });

  it('still reaches the ledger after the patient has left and the practice has disconnected', async () => {
    const debt = await aDebt();
    await pressAt(await debt.start(), PAY);
    const [link] = (await debt.patient.call(careLinks.listCareLinks)).data;
    await debt.patient.call(careLinks.endCareLink, { linkId: link!.id });
    await owner.call(onlinePayments.disconnectPayments);
    await deliverAll();
    expect(await owner.call(billing.getBalance, { patientId: debt.patientId })).toEqual({
      owed: 0,
    });
  });

  it('believes no unsigned event, and has Stripe send again what could not be followed', async () => {
    const debt = await aDebt();
    await pressAt(await debt.start(), PAY);
    const [paid] = webhooks.splice(0);
    expect(await deliver({ ...paid, body: `${paid!.body} ` })).toBe(400);
    expect(await deliver({ ...paid, isConnect: false })).toBe(400);
    interceptStripe(async () => Response.json({ error: { type: 'api_error' } }, { status: 500 }));
    expect(await deliver(paid!)).toBe(503);
    expect((await debt.books()).online).toEqual([]);
    interceptStripe();
    expect(await deliver(paid!)).toBe(200);
    expect((await debt.books()).online).toEqual([-12_000]);
  });

  it('says so of an amount that is too small for a card', async () => {
    await expect((await aDebt(30)).start()).rejects.toThrow('$0.30 cannot be paid online');
  });
});
