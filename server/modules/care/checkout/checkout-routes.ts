import { and, desc, eq, inArray, notInArray } from 'drizzle-orm';
import { onlinePayments } from '@core/care/checkout/contract';
import { nameInvoice } from '@core/care/invoices/invoice';
import type { Invoice } from '@core/care/invoices/shapes';
import { DONE } from '@core/contract/shapes';
import { formatAmount } from '@core/money/currency';
import { checkouts, connectedAccounts } from '@server/db/schema/checkouts';
import { invoices } from '@server/db/schema/invoices';
import { practices } from '@server/db/schema/practices';
import { conflict, notFound, unsignedEvent } from '@server/http/refusal';
import { implement, type Backend } from '@server/http/route';
import { readInvoice } from '@server/modules/care/invoices/read-ledger';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';
import { connectOf, ensureAccount, ofPractice, readConnection, syncAccount } from './connection';
import {
  FIRST_CHECK_MS,
  followEvent,
  payableOn,
  syncCheckout,
  type Following,
} from './follow-checkout';

function followingOf(call: Backend & { now: Date }): Following {
  return { db: call.db, connect: connectOf(call), now: call.now };
}

/** A second tab gets the same page, and nobody is asked to pay what they have just paid. */
async function startCheckout(
  following: Following,
  invoice: Invoice,
  billsUrl: string,
): Promise<string> {
  const { db, connect, now } = following;
  const { id: invoiceId, currency } = invoice;
  const account = await syncAccount(db, connect, ofPractice(invoice.practiceId));
  if (!account?.isReady || !connect.takes(currency))
    throw conflict('This practice does not take payments online.');

  const isUnsettled = and(
    eq(checkouts.invoiceId, invoiceId),
    inArray(checkouts.state, ['open', 'processing']),
  );
  const earlier = await db.select().from(checkouts).where(isUnsettled);
  for (const row of earlier) {
    const found = await syncCheckout(following, row);
    if (found?.state === 'processing')
      throw conflict('A payment of this invoice is on its way. There is no need to pay again.');
    if (found?.url && row.accountId === account.accountId) return found.url;
  }

  const amount = await payableOn(db, invoiceId);
  if (amount === 0) throw conflict('Nothing is left to pay on this invoice.');
  // The provider is told neither the patient's name nor what the invoice is for.
  const opened = await connect.openCheckout(account.accountId, {
    title: nameInvoice(invoice),
    amount,
    currency,
    paidUrl: `${billsUrl}?paid=${invoiceId}`,
    backUrl: billsUrl,
  });
  if (!opened)
    throw conflict(
      `${formatAmount(amount, currency)} cannot be paid online. Please pay at the practice.`,
    );
  const isFirst = await db.transaction(async (inner) => {
    await inner.select().from(invoices).where(eq(invoices.id, invoiceId)).for('no key update');
    const known = earlier.map(({ id }) => id);
    if (await inner.$count(checkouts, and(isUnsettled, notInArray(checkouts.id, known))))
      return false;
    await inner.insert(checkouts).values({
      invoiceId,
      accountId: account.accountId,
      sessionId: opened.sessionId,
      state: 'open',
      createdAt: now,
      checkAt: new Date(now.getTime() + FIRST_CHECK_MS),
    });
    return true;
  });
  // Of two pages that are opened at once, nobody is ever led to the second.
  return isFirst ? opened.url : startCheckout(following, invoice, billsUrl);
}

export const checkoutRoutes = implement(onlinePayments, {
  getPaymentConnection: async (call) => ({
    state: await readConnection(call, call.scope.practiceId),
  }),

  async connectPayments(call) {
    const connect = connectOf(call);
    const accountId = await ensureAccount(call.db, connect, call.scope.practiceId);
    return { url: await connect.openOnboarding(accountId, `${call.services.publicUrl}/fees`) };
  },

  async disconnectPayments({ db, scope }) {
    await db.delete(connectedAccounts).where(ofPractice(scope.practiceId));
    return DONE;
  },

  async getPaymentOptions({ db, scope, services: { connect } }) {
    const theirs = ownedAndShown(invoices, scope);
    const billers = db.select({ id: invoices.practiceId }).from(invoices).where(theirs);
    const ready = await db
      .select({ id: practices.id, currency: practices.currency })
      .from(connectedAccounts)
      .innerJoin(practices, eq(practices.id, connectedAccounts.practiceId))
      .where(and(eq(connectedAccounts.isReady, true), inArray(practices.id, billers)));
    return {
      practiceIds: ready.filter(({ currency }) => connect?.takes(currency)).map(({ id }) => id),
    };
  },

  async startInvoiceCheckout(call) {
    const invoice = await readInvoice(call.db, call.scope, call.params.invoiceId);
    return {
      url: await startCheckout(followingOf(call), invoice, `${call.services.publicUrl}/bills`),
    };
  },

  async confirmInvoiceCheckout(call) {
    const { id } = await readInvoice(call.db, call.scope, call.params.invoiceId);
    const [latest] = await call.db
      .select()
      .from(checkouts)
      .where(eq(checkouts.invoiceId, id))
      .orderBy(desc(checkouts.createdAt))
      .limit(1);
    if (!latest) throw notFound();
    return { state: (await syncCheckout(followingOf(call), latest))?.state ?? latest.state };
  },

  // Any failure here goes back to Stripe, which then sends the event again.
  async receiveConnectEvent(call) {
    const following = followingOf(call);
    const event = await following.connect.readEvent(call.body, call.signature ?? '');
    if (!event) throw unsignedEvent();
    await followEvent(following, event);
    return DONE;
  },
});
