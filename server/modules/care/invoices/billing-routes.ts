import { eq } from 'drizzle-orm';
import { billing } from '@core/care/invoices/contract';
import { DONE } from '@core/contract/shapes';
import type { Database } from '@server/db/database';
import { appointments } from '@server/db/schema/calendar';
import { invalid } from '@server/http/refusal';
import { implement } from '@server/http/route';
import type { ChartScope } from '@server/http/scope';
import { endPackage } from '@server/modules/care/packages/packages';
import { readWaived, settleVisit } from '@server/modules/care/packages/settlements';
import { signatureOf } from '@server/modules/record/ownership/authorship';
import { annotating } from '@server/modules/record/ownership/change-record';
import type { Posting } from './append-entry';
import {
  applyCredit,
  creditInvoice,
  recordPayment,
  refundPayment,
  voidInvoice,
  writeOffBalance,
} from './desk-entries';
import { readProposals } from './proposals';
import { readAccounts, readInvoice, readOwed } from './read-ledger';
import { tellOfInvoice } from './tell-of-invoice';
import { deleteDraft, readDraft, saveInvoice } from './write-invoices';

const LATEST = { page: 1, pageSize: 100 };

function postingOf(call: { db: Database; scope: ChartScope; now: Date }): Required<Posting> {
  const { db, scope, now } = call;
  const { practiceId, patientId } = scope;
  return { db, practiceId, patientId, author: signatureOf(scope), now };
}

// A debt outlasts a link and an account, so a practice's read-only copy takes these writes too.
export const billingRoutes = implement(billing, {
  async getPatientBilling({ db, scope }) {
    const { practiceId, patientId } = scope;
    const accounts = await readAccounts(db, scope);
    if (practiceId === null) return { accounts, proposals: [], waived: [] };
    const theirs = eq(appointments.patientId, patientId);
    const { data: proposals } = await readProposals(db, practiceId, theirs, LATEST);
    return { accounts, proposals, waived: await readWaived(db, practiceId, patientId) };
  },

  async getBalance({ db, scope, query }) {
    const asked = query.practiceId?.toLowerCase();
    const [account, another] = (await readOwed(db, scope)).filter(
      ({ practiceId }) => !asked || practiceId === asked,
    );
    if (another) throw invalid({ practiceId: 'Say which practice’s balance you want' });
    return { owed: account?.owed ?? 0 };
  },

  getInvoice: ({ db, scope, params }) => readInvoice(db, scope, params.invoiceId),

  createInvoice: annotating(async (call) => {
    const posting = postingOf(call);
    const invoice = await saveInvoice(posting, call.body);
    await tellOfInvoice(posting, invoice);
    return invoice;
  }),

  updateInvoice: annotating(async (call) => {
    const [posting, { params, body }] = [postingOf(call), call];
    const draft = await readDraft(posting, params.invoiceId, body.version);
    const invoice = await saveInvoice(posting, body, draft);
    await tellOfInvoice(posting, invoice);
    return invoice;
  }),

  deleteInvoice: annotating(async (call) => {
    await deleteDraft(postingOf(call), call.params.invoiceId);
    return DONE;
  }),

  recordPayment: annotating((call) => recordPayment(postingOf(call), call.body)),

  refundPayment: annotating((call) =>
    refundPayment(postingOf(call), call.params.paymentId, call.body),
  ),

  applyCredit: annotating(async (call) => {
    await applyCredit(postingOf(call), call.params.invoiceId);
    return readInvoice(call.db, call.scope, call.params.invoiceId);
  }),

  creditInvoice: annotating(async (call) => {
    await creditInvoice(postingOf(call), call.params.invoiceId, call.body);
    return readInvoice(call.db, call.scope, call.params.invoiceId);
  }),

  voidInvoice: annotating(async (call) => {
    await voidInvoice(postingOf(call), call.params.invoiceId, call.body.reason);
    return readInvoice(call.db, call.scope, call.params.invoiceId);
  }),

  writeOffBalance: annotating(async (call) => {
    await writeOffBalance(postingOf(call), call.body);
    return DONE;
  }),

  settleVisit: annotating(async ({ db, scope, params, body }) => {
    await settleVisit(db, scope, params.appointmentId, body.by);
    return DONE;
  }),

  endPackage: annotating(async ({ db, scope, params }) => {
    await endPackage(db, scope, params.packageId);
    return DONE;
  }),
});
