import { and, eq, inArray, ne } from 'drizzle-orm';
import type { InvoiceFields } from '@core/care/invoices/contract';
import {
  nameInvoice,
  priceLine,
  sumOf,
  type Line,
  type LineFields,
} from '@core/care/invoices/invoice';
import type { Invoice } from '@core/care/invoices/shapes';
import { formatAmount, MOST_AMOUNT, type Currency } from '@core/money/currency';
import { only, type Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { fees, invoices } from '@server/db/schema/invoices';
import { memberships } from '@server/db/schema/practices';
import { assertCurrent, conflict, invalid, notFound } from '@server/http/refusal';
import { sellPackages } from '@server/modules/care/packages/packages';
import { assertUnsettled, chargingFor, findVisit } from '@server/modules/care/packages/settlements';
import { appendEntry, type Posting } from './append-entry';
import { lockCurrency, readBooks, takeNumber } from './books';
import { readInvoice } from './read-ledger';

type InvoiceRow = typeof invoices.$inferSelect;
type Service = Pick<InvoiceRow, 'visitId' | 'occasion' | 'providerId' | 'serviceDate'>;

async function priceLines(
  { db, practiceId }: Posting,
  given: LineFields[],
  currency: Currency,
): Promise<Line[]> {
  const lines = given.map((line) =>
    priceLine({ ...line, feeId: line.feeId?.toLowerCase() ?? null }),
  );
  const overdone = lines.findIndex(({ subtotal, discount }) => discount > subtotal);
  if (overdone >= 0)
    throw invalid({ [`lines.${overdone}.discountAmount`]: 'The discount is more than the price' });
  if (Math.max(sumOf(lines, 'subtotal'), sumOf(lines, 'total')) > MOST_AMOUNT)
    throw invalid({ lines: `An invoice is for at most ${formatAmount(MOST_AMOUNT, currency)}` });
  const feeIds = [...new Set(lines.flatMap(({ feeId }) => feeId ?? []))];
  const own = and(eq(fees.practiceId, practiceId), inArray(fees.id, feeIds));
  if ((await db.$count(fees, own)) < feeIds.length) throw notFound();
  return lines;
}

/** A visit that stands can be invoiced before it is over, and none twice for one reason. */
async function serviceOf(
  posting: Posting,
  fields: InvoiceFields,
  ownId?: string,
): Promise<Service> {
  const { db } = posting;
  const { visitId, providerId, serviceDate } = fields;
  if (!visitId) return { visitId, occasion: null, providerId, serviceDate };
  const { visit, occasion: past } = await findVisit(db, posting, visitId);
  const occasion = past ?? (['booked', 'arrived'].includes(visit.status) ? 'visit' : null);
  if (!occasion) throw conflict('This visit has nothing to be charged for.');
  const [other] = await db
    .select()
    .from(invoices)
    .where(and(chargingFor(visitId, occasion), ownId ? ne(invoices.id, ownId) : undefined));
  if (other) throw conflict(`This visit has an invoice already: ${nameInvoice(other)}.`);
  await assertUnsettled(db, visitId);
  return { visitId, occasion, providerId: visit.providerId, serviceDate: visit.date };
}

async function nameProvider(db: Database, practiceId: string, id: string): Promise<string> {
  const [provider] = await db
    .select({ name: accounts.displayName })
    .from(memberships)
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .where(and(eq(memberships.id, id), eq(memberships.practiceId, practiceId)));
  if (!provider) throw notFound();
  return provider.name;
}

/** Adds an invoice, or replaces the given draft. Unless it is to stay a draft, it is numbered and charged. */
export async function saveInvoice(
  posting: Required<Posting>,
  fields: InvoiceFields,
  draft?: Invoice,
): Promise<Invoice> {
  const { db, practiceId, patientId, author, now } = posting;
  await lockCurrency(db, practiceId, 'shared');
  const { currency, today } = await readBooks(db, practiceId, now);
  const lines = await priceLines(posting, fields.lines, currency);
  const service = await serviceOf(posting, fields, draft?.id);
  const values = {
    ...service,
    ...author,
    lines,
    total: sumOf(lines, 'total'),
    note: fields.note,
    providerName: service.providerId && (await nameProvider(db, practiceId, service.providerId)),
    ...(!fields.draft && { number: await takeNumber(db, practiceId), issuedOn: today }),
  };
  const row = only(
    await (draft
      ? db
          .update(invoices)
          .set({ ...values, version: draft.version + 1 })
          .where(eq(invoices.id, draft.id))
          .returning()
      : db
          .insert(invoices)
          .values({ ...values, practiceId, patientId, createdAt: now })
          .returning()),
  );
  if (!fields.draft) {
    const { id: invoiceId, total } = row;
    await appendEntry(posting, { kind: 'charge', invoiceId, amount: total, applied: total });
    await sellPackages(db, row);
  }
  return readInvoice(db, posting, row.id);
}

export async function readDraft(posting: Posting, id: string, version?: number): Promise<Invoice> {
  const invoice = await readInvoice(posting.db, posting, id);
  if (invoice.status !== 'draft')
    throw conflict(`${nameInvoice(invoice)} has been issued. It can only be voided or credited.`);
  assertCurrent(version, invoice.version);
  return invoice;
}

export async function deleteDraft(posting: Posting, id: string): Promise<void> {
  await readDraft(posting, id);
  await posting.db.delete(invoices).where(eq(invoices.id, id));
}
