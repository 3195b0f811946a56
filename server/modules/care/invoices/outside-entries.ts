import { and, eq } from 'drizzle-orm';
import type { CalendarDate } from '@core/time/calendar-date';
import { only, type Database } from '@server/db/database';
import { invoices, ledgerEntries } from '@server/db/schema/invoices';
import { patients } from '@server/db/schema/patients';
import {
  appendEntry,
  appendPayment,
  appendRefund,
  spendCredit,
  type Posting,
} from './append-entry';
import { readLedger, type EntryRow } from './read-ledger';

// What has happened elsewhere, and so is never refused. A `reference` that the practice's ledger
// holds already records nothing, and answers with the entry that has it.

async function lockChart(db: Database, patientId: string): Promise<void> {
  await db.select().from(patients).where(eq(patients.id, patientId)).for('no key update');
}

/** Locks the chart that holds a row now. A merge or an ended link may move it while this waits. */
async function postingFor(
  db: Database,
  table: typeof invoices | typeof ledgerEntries,
  id: string,
  now: Date,
): Promise<Posting> {
  const { practiceId, patientId } = table;
  const holder = only(
    await db.select({ practiceId, patientId }).from(table).where(eq(table.id, id)),
  );
  await lockChart(db, holder.patientId);
  const isStill = await db.$count(table, and(eq(table.id, id), eq(patientId, holder.patientId)));
  return isStill ? { db, ...holder, now } : postingFor(db, table, id, now);
}

export async function findByReference(
  db: Database,
  practiceId: string,
  reference: string,
): Promise<EntryRow | undefined> {
  const [entry] = await db
    .select()
    .from(ledgerEntries)
    .where(and(eq(ledgerEntries.practiceId, practiceId), eq(ledgerEntries.reference, reference)));
  return entry;
}

interface Outside {
  amount: number;
  reference: string;
  note?: string | null;
}

/** If the invoice has meanwhile been paid or voided, the payment becomes credit. */
export function recordOnlinePayment(
  outer: Database,
  payment: Outside & { invoiceId: string },
  now: Date,
): Promise<EntryRow> {
  return outer.transaction(async (db) => {
    const posting = await postingFor(db, invoices, payment.invoiceId, now);
    const known = await findByReference(db, posting.practiceId, payment.reference);
    if (known) return known;
    const ledger = await readLedger(db, posting);
    const entry = await appendPayment(posting, ledger, { ...payment, method: 'online' });
    // The patient was asked for what is due less their credit.
    await spendCredit(posting, [...ledger, entry], [payment.invoiceId]);
    return entry;
  });
}

/** Even beyond what is left of the payment, since the money has gone. */
export function recordOnlineRefund(
  outer: Database,
  { paymentId, ...refund }: Outside & { paymentId: string },
  now: Date,
): Promise<EntryRow> {
  return outer.transaction(async (db) => {
    const posting = await postingFor(db, ledgerEntries, paymentId, now);
    const ledger = await readLedger(db, posting);
    const payment = only(ledger.filter(({ id }) => id === paymentId));
    return (
      (await findByReference(db, posting.practiceId, refund.reference)) ??
      appendRefund(posting, ledger, payment, { ...refund, method: 'online' })
    );
  });
}

interface OpeningBalance extends Outside {
  practiceId: string;
  /** The chart that the practice holds now. */
  patientId: string;
  /** From when it is owed. Today, if left out. */
  date?: CalendarDate;
}

/** A negative amount is credit. A reference stays taken after its balance is reversed. */
export function recordOpeningBalance(
  outer: Database,
  { practiceId, patientId, ...balance }: OpeningBalance,
  now: Date,
): Promise<EntryRow> {
  return outer.transaction(async (db) => {
    await lockChart(db, patientId);
    const entry = { ...balance, kind: 'opening-balance', applied: 0 } as const;
    return (
      (await findByReference(db, practiceId, balance.reference)) ??
      appendEntry({ db, practiceId, patientId, now }, entry)
    );
  });
}

/** Adds its opposite, once. Both entries stay, so the chart's row cannot be deleted. */
export function reverseOpeningBalance(outer: Database, id: string, now: Date): Promise<EntryRow> {
  return outer.transaction(async (db) => {
    const posting = await postingFor(db, ledgerEntries, id, now);
    const ledger = await readLedger(db, posting);
    const { amount } = only(
      ledger.filter((entry) => entry.id === id && entry.kind === 'opening-balance'),
    );
    return (
      ledger.find(({ reversesId }) => reversesId === id) ??
      appendEntry(posting, { kind: 'reversal', amount: 0 - amount, applied: 0, reversesId: id })
    );
  });
}
