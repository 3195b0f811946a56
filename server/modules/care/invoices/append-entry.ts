import { sumOf } from '@core/care/invoices/invoice';
import {
  balanceOf,
  lowering,
  movesCredit,
  refunding,
  standingOf,
  type Movement,
  type Standing,
} from '@core/care/invoices/ledger';
import { only, type Database } from '@server/db/database';
import { ledgerEntries } from '@server/db/schema/invoices';
import { lockCurrency, readBooks } from './books';
import type { EntryRow } from './read-ledger';

/** A write to one patient's account. The patient is locked, and `db` is that transaction. */
export interface Posting {
  db: Database;
  practiceId: string;
  patientId: string;
  /** Left out for what comes from outside. */
  author?: { authorId: string; authorName: string };
  now: Date;
}

type NewEntry = Movement &
  Pick<EntryRow, 'kind'> &
  Partial<Pick<EntryRow, 'invoiceId' | 'reversesId' | 'method' | 'reference' | 'note' | 'date'>>;

export async function appendEntry(posting: Posting, entry: NewEntry): Promise<EntryRow> {
  const { db, practiceId, patientId, author, now } = posting;
  await lockCurrency(db, practiceId, 'shared');
  const date = entry.date ?? (await readBooks(db, practiceId, now)).today;
  return only(
    await db
      .insert(ledgerEntries)
      .values({ ...entry, ...author, practiceId, patientId, date, recordedAt: now })
      .returning(),
  );
}

type Money = Pick<NewEntry, 'amount' | 'method' | 'reference' | 'note'>;

function standingIn(ledger: EntryRow[], invoiceId: string | null): Standing {
  return standingOf(invoiceId ? ledger.filter((entry) => entry.invoiceId === invoiceId) : []);
}

/** Whatever the invoice's standing: what it does not need becomes credit. `ledger` is the account's. */
export function appendPayment(
  posting: Posting,
  ledger: EntryRow[],
  payment: Money & { invoiceId: string | null },
): Promise<EntryRow> {
  const { due } = standingIn(ledger, payment.invoiceId);
  return appendEntry(posting, { ...payment, kind: 'payment', ...lowering(payment.amount, due) });
}

/** Pays the invoices in turn, for as long as the credit lasts. */
export async function spendCredit(
  posting: Posting,
  ledger: EntryRow[],
  invoiceIds: string[],
): Promise<void> {
  let left = balanceOf(ledger).credit;
  for (const invoiceId of invoiceIds) {
    const used = Math.min(standingIn(ledger, invoiceId).due, left);
    if (used > 0)
      await appendEntry(posting, { kind: 'credit-use', invoiceId, amount: 0, applied: -used });
    left -= used;
  }
}

/** What was paid from credit must not stay paid once that money has gone. The latest is reopened first. */
export async function reopenInvoices(
  posting: Posting,
  ledger: EntryRow[],
  mayHaveSpentIt: (entry: EntryRow) => boolean,
  shortfall: number,
): Promise<void> {
  const since = ledger.filter((entry) => movesCredit(entry) && mayHaveSpentIt(entry));
  let left = shortfall;
  for (const invoiceId of new Set(since.toReversed().map((entry) => entry.invoiceId))) {
    const own = since.filter((entry) => entry.invoiceId === invoiceId);
    const applied = Math.min(-sumOf(own, 'applied'), standingIn(ledger, invoiceId).paid, left);
    if (applied <= 0) continue;
    await appendEntry(posting, { kind: 'reopening', invoiceId, amount: 0, applied });
    left -= applied;
  }
}

export async function appendRefund(
  posting: Posting,
  ledger: EntryRow[],
  payment: EntryRow,
  refund: Money,
): Promise<EntryRow> {
  const { id: reversesId, invoiceId } = payment;
  const { credit } = balanceOf(ledger);
  const movement = refunding(refund.amount, credit, standingIn(ledger, invoiceId).paid);
  const entry = await appendEntry(posting, {
    ...refund,
    ...movement,
    kind: 'refund',
    invoiceId,
    reversesId,
  });
  const isSince = ({ position }: EntryRow): boolean => position > payment.position;
  await reopenInvoices(posting, [...ledger, entry], isSince, entry.amount - entry.applied - credit);
  return entry;
}
