import { eq } from 'drizzle-orm';
import { bills, superbills } from '@core/care/bills/contract';
import { balanceOf } from '@core/care/invoices/ledger';
import { appointments } from '@server/db/schema/calendar';
import { ledgerEntries } from '@server/db/schema/invoices';
import { conflict, invalid, notFound } from '@server/http/refusal';
import { implement } from '@server/http/route';
import { readBooks } from '@server/modules/care/invoices/books';
import { readAccounts, readInvoice, readLedger } from '@server/modules/care/invoices/read-ledger';
import { changePractice } from '@server/modules/practice/details/change-practice';
import { annotating } from '@server/modules/record/ownership/change-record';
import { toPdf } from '@server/services/pdf/to-pdf';
import { readCoding, saveCoding } from './codings';
import { readDetails, saveDetails } from './details';
import { invoiceSheet, receiptSheet, statementSheet } from './papers';
import { readParties } from './parties';
import { readSuperbills, superbillSheet } from './superbill';

export const billRoutes = implement(bills, {
  async getInvoicePdf({ db, scope, params, now }) {
    const invoice = await readInvoice(db, scope, params.invoiceId);
    const { status, visitId, practiceId } = invoice;
    if (status === 'draft') throw conflict('This invoice is a draft. Issue it first.');
    const [visit] = visitId
      ? await db.select().from(appointments).where(eq(appointments.id, visitId))
      : [];
    const ledger = await readLedger(db, scope, eq(ledgerEntries.practiceId, practiceId));
    const parties = await readParties(db, scope, practiceId, visit?.branchId);
    return toPdf(invoiceSheet(parties, invoice, balanceOf(ledger).credit, now));
  },

  async getReceiptPdf({ db, scope, params, now }) {
    for (const account of await readAccounts(db, scope)) {
      const entry = account.entries.find(({ id }) => id === params.paymentId.toLowerCase());
      if (entry?.kind === 'payment' || entry?.kind === 'refund')
        return toPdf(
          receiptSheet(await readParties(db, scope, account.practiceId), account, entry, now),
        );
    }
    throw notFound();
  },

  async getStatementPdf({ db, scope, query, now }) {
    const named = query.practiceId?.toLowerCase();
    const [account, another] = (await readAccounts(db, scope)).filter(
      ({ practiceId }) => !named || practiceId === named,
    );
    if (!account) throw notFound();
    if (another) throw invalid({ practiceId: 'Say which practice’s statement you want' });
    const { from, to = (await readBooks(db, account.practiceId, now)).today } = query;
    if (from && from > to) throw invalid({ from: 'The first day is after the last' });
    return toPdf(
      statementSheet(await readParties(db, scope, account.practiceId), account, { from, to }, now),
    );
  },

  getBillingDetails: ({ db, scope }) => readDetails(db, scope.practiceId),

  updateBillingDetails: (call) =>
    changePractice(call, 'manage-practice', ({ db, practice }) =>
      saveDetails(db, practice.id, call.body),
    ),
});

export const superbillRoutes = implement(superbills, {
  getVisitCoding: ({ db, scope, params }) => readCoding(db, scope, params.appointmentId),

  // A former patient may still claim for a visit, so a read-only copy takes this too.
  saveVisitCoding: annotating((call) => saveCoding(call, call.params.appointmentId, call.body)),

  listSuperbills: async ({ db, scope }) => ({
    data: (await readSuperbills(db, scope)).map(({ invoice, lacks }) => ({
      invoiceId: invoice.id,
      lacks,
    })),
  }),

  async getSuperbillPdf({ db, scope, params, now }) {
    const { id } = await readInvoice(db, scope, params.invoiceId);
    const found = (await readSuperbills(db, scope)).find(({ invoice }) => invoice.id === id);
    if (!found) throw conflict('This invoice has no superbill.');
    const parties = await readParties(db, scope, found.invoice.practiceId, found.visit.branchId);
    return toPdf(superbillSheet(parties, found, now));
  },
});
