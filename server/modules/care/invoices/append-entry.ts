import {
  balanceOf,
  lowering,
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

export function appendRefund(
  posting: Posting,
  ledger: EntryRow[],
  { id, invoiceId }: EntryRow,
  refund: Money,
): Promise<EntryRow> {
  const { paid } = standingIn(ledger, invoiceId);
  const movement = refunding(refund.amount, balanceOf(ledger).credit, paid);
  return appendEntry(posting, {
    ...refund,
    ...movement,
    kind: 'refund',
    invoiceId,
    reversesId: id,
  });
}
