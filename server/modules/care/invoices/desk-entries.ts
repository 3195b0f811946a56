import type { PaymentFields, Receipt, Reduction, RefundFields } from '@core/care/invoices/contract';
import { nameInvoice } from '@core/care/invoices/invoice';
import { balanceOf, lowering, refundableOf } from '@core/care/invoices/ledger';
import type { Invoice } from '@core/care/invoices/shapes';
import { formatAmount } from '@core/money/currency';
import { conflict, invalid, Refusal } from '@server/http/refusal';
import { withdrawPackages } from '@server/modules/care/packages/packages';
import {
  appendEntry,
  appendPayment,
  appendRefund,
  spendCredit,
  type Posting,
} from './append-entry';
import { readBooks } from './books';
import { readInvoice, readLedger, readPayment, type EntryRow } from './read-ledger';

// What staff record. Unlike what comes from outside, it can still be refused.

async function inWords({ db, practiceId, now }: Posting, amount: number): Promise<string> {
  return formatAmount(amount, (await readBooks(db, practiceId, now)).currency);
}

/** Two desks that enter the same payment saw the same balance, and the second is stopped. */
async function readExpected(posting: Posting, expectedOwed?: number): Promise<EntryRow[]> {
  const ledger = await readLedger(posting.db, posting);
  const { owed } = balanceOf(ledger);
  if (expectedOwed === undefined || expectedOwed === owed) return ledger;
  const now =
    owed < 0 ? `${await inWords(posting, -owed)} in credit` : await inWords(posting, owed);
  throw new Refusal(
    'stale-version',
    `The balance has just changed to ${now}, so nothing was recorded. Check that this has not been entered already.`,
  );
}

async function assertAtMost(
  posting: Posting,
  amount: number,
  most: number,
  what: string,
): Promise<void> {
  if (amount <= most) return;
  if (most === 0) throw conflict(`Nothing is left ${what}.`);
  throw invalid({ amount: `Only ${await inWords(posting, most)} is left ${what}` });
}

async function readStanding(posting: Posting, id: string): Promise<Invoice> {
  const invoice = await readInvoice(posting.db, posting, id);
  if (invoice.status === 'draft') throw conflict('This invoice is a draft. Issue it first.');
  if (invoice.status === 'void') throw conflict(`${nameInvoice(invoice)} is void.`);
  return invoice;
}

function toReceipt(entry: EntryRow, before: EntryRow[]): Receipt {
  const { id, date, invoiceId, method, amount } = entry;
  const { owed } = balanceOf([...before, entry]);
  return { id, date, invoiceId, method, amount: Math.abs(amount), owed };
}

export async function recordPayment(
  posting: Posting,
  { expectedOwed, ...payment }: PaymentFields,
): Promise<Receipt> {
  const invoiceId = payment.invoiceId && (await readStanding(posting, payment.invoiceId)).id;
  const ledger = await readExpected(posting, expectedOwed);
  const entry = await appendPayment(posting, ledger, { ...payment, invoiceId });
  if (!invoiceId) {
    const charged = ledger.flatMap((each) => (each.kind === 'charge' && each.invoiceId) || []);
    await spendCredit(posting, [...ledger, entry], charged);
  }
  return toReceipt(entry, ledger);
}

export async function refundPayment(
  posting: Posting,
  paymentId: string,
  { amount, method, reason: note, expectedOwed }: RefundFields,
): Promise<Receipt> {
  const payment = await readPayment(posting.db, posting, paymentId);
  const ledger = await readExpected(posting, expectedOwed);
  await assertAtMost(posting, amount, refundableOf(payment, ledger), 'to refund of this payment');
  if (!method && payment.method === 'online')
    throw invalid({ method: 'Say how the money was given back. This sends none to the card' });
  const refund = { amount, note, method: method ?? payment.method };
  return toReceipt(await appendRefund(posting, ledger, payment, refund), ledger);
}

export async function applyCredit(posting: Posting, id: string): Promise<void> {
  const invoice = await readStanding(posting, id);
  const ledger = await readLedger(posting.db, posting);
  if (invoice.due === 0) throw conflict('Nothing is due on this invoice.');
  if (balanceOf(ledger).credit === 0) throw conflict('The patient has no credit.');
  await spendCredit(posting, ledger, [invoice.id]);
}

export async function creditInvoice(
  posting: Posting,
  id: string,
  { amount, reason: note, expectedOwed }: Reduction,
): Promise<void> {
  const { id: invoiceId, total, credited, due } = await readStanding(posting, id);
  await readExpected(posting, expectedOwed);
  await assertAtMost(posting, amount, total - credited, 'to credit on this invoice');
  await appendEntry(posting, { kind: 'credit-note', invoiceId, note, ...lowering(amount, due) });
  if (credited + amount === total) await withdrawPackages(posting.db, invoiceId);
}

export async function voidInvoice(posting: Posting, id: string, note: string): Promise<void> {
  const { id: invoiceId, total, credited, due } = await readStanding(posting, id);
  await appendEntry(posting, { kind: 'void', invoiceId, note, ...lowering(total - credited, due) });
  await withdrawPackages(posting.db, invoiceId);
}

export async function writeOffBalance(
  posting: Posting,
  { amount, reason: note, expectedOwed }: Reduction,
): Promise<void> {
  const { owedOnAccount } = balanceOf(await readExpected(posting, expectedOwed));
  await assertAtMost(posting, amount, owedOnAccount, 'to write off apart from invoices');
  await appendEntry(posting, { kind: 'write-off', note, ...lowering(amount, 0) });
}
