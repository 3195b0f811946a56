import { and, desc, eq, inArray, isNotNull, sum, type SQL } from 'drizzle-orm';
import { sumsOf } from '@core/care/invoices/invoice';
import { balanceOf, standingOf } from '@core/care/invoices/ledger';
import type { Account, Invoice, LedgerEntry } from '@core/care/invoices/shapes';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { checkouts } from '@server/db/schema/checkouts';
import { invoices, ledgerEntries } from '@server/db/schema/invoices';
import { practices } from '@server/db/schema/practices';
import { notFound } from '@server/http/refusal';
import { pairOf, type Pair } from '@server/http/scope';
import { readPackages } from '@server/modules/care/packages/packages';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';

// Each takes a caller's scope whole, or for work without a caller `{ practiceId, patientId }`.

export type EntryRow = typeof ledgerEntries.$inferSelect;

function toEntry(row: EntryRow): LedgerEntry {
  const { id, kind, date, amount, applied, invoiceId, reversesId, method, note, authorName } = row;
  const recordedAt = row.recordedAt.toISOString();
  const entry = { id, kind, date, recordedAt, amount, applied, invoiceId, reversesId };
  return { ...entry, method, note, authorName };
}

/** In the order in which they were recorded. */
export function readLedger(db: Database, pair: Pair, where?: SQL): Promise<EntryRow[]> {
  return db
    .select()
    .from(ledgerEntries)
    .where(and(ownedAndShown(ledgerEntries, pair), where))
    .orderBy(ledgerEntries.position);
}

const selectOwed = prepared((db, pair: Given<Pair>) =>
  db
    .select({
      practiceId: ledgerEntries.practiceId,
      owed: sum(ledgerEntries.amount).mapWith(Number),
    })
    .from(ledgerEntries)
    .where(ownedAndShown(ledgerEntries, pair))
    .groupBy(ledgerEntries.practiceId),
);

/** To each practice that has billed the patient. */
export function readOwed(
  db: Database,
  pair: Pair,
): Promise<{ practiceId: string; owed: number }[]> {
  return selectOwed(db, pairOf(pair));
}

export async function readPayment(db: Database, pair: Pair, id: string): Promise<EntryRow> {
  const isIt = and(eq(ledgerEntries.id, id), eq(ledgerEntries.kind, 'payment'));
  const [payment] = await readLedger(db, pair, isIt);
  if (!payment) throw notFound();
  return payment;
}

/** A draft is the practice's own business. */
function shownTo(pair: Pair): SQL | undefined {
  return and(
    ownedAndShown(invoices, pair),
    pair.practiceId ? undefined : isNotNull(invoices.number),
  );
}

async function readInvoices(
  db: Database,
  where: SQL | undefined,
  entries: EntryRow[],
): Promise<Invoice[]> {
  const rows = await db
    .select({ row: invoices, currency: practices.currency })
    .from(invoices)
    .innerJoin(practices, eq(practices.id, invoices.practiceId))
    .where(where)
    .orderBy(desc(invoices.number), desc(invoices.createdAt));
  return rows.map(({ row: { authorId: _author, createdAt: _created, ...row }, currency }) => ({
    ...row,
    currency,
    ...sumsOf(row.lines),
    ...standingOf(entries.filter(({ invoiceId }) => invoiceId === row.id)),
  }));
}

export async function readInvoice(db: Database, pair: Pair, id: string): Promise<Invoice> {
  const entries = await readLedger(db, pair, eq(ledgerEntries.invoiceId, id));
  const [invoice] = await readInvoices(db, and(shownTo(pair), eq(invoices.id, id)), entries);
  if (!invoice) throw notFound();
  return invoice;
}

/** For staff, their practice's account. For the patient, that of each practice that has billed them. */
export async function readAccounts(db: Database, pair: Pair): Promise<Account[]> {
  const ledger = await readLedger(db, pair);
  // Each patient's home asks, and many were never billed.
  if (ledger.length === 0 && !pair.practiceId) return [];
  // One that was issued since the ledger was read has no charge there, and is left for the next read.
  const all = (await readInvoices(db, shownTo(pair), ledger)).filter(
    ({ number, status }) => number === null || status !== 'draft',
  );
  const sold = await readPackages(db, shownTo(pair));
  const processing = await db
    .select({ id: invoices.id, practiceId: invoices.practiceId })
    .from(checkouts)
    .innerJoin(invoices, eq(invoices.id, checkouts.invoiceId))
    .where(and(shownTo(pair), eq(checkouts.state, 'processing')));
  const ids = pair.practiceId ? [pair.practiceId] : ledger.map(({ practiceId }) => practiceId);
  const billers = await db
    .select({
      practiceId: practices.id,
      practiceName: practices.name,
      currency: practices.currency,
    })
    .from(practices)
    .where(inArray(practices.id, [...new Set(ids)]))
    .orderBy(practices.name, practices.id);
  return billers.map((biller) => {
    const isTheirs = (row: { practiceId: string }): boolean => row.practiceId === biller.practiceId;
    const [entries, theirs] = [ledger.filter(isTheirs), all.filter(isTheirs)];
    return {
      ...biller,
      ...balanceOf(entries),
      invoices: theirs,
      entries: entries.map(toEntry),
      packages: sold.filter(({ invoiceId }) => theirs.some(({ id }) => id === invoiceId)),
      processingInvoiceIds: processing.filter(isTheirs).map(({ id }) => id),
    };
  });
}
