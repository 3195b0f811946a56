import { desc, eq } from 'drizzle-orm';
import { asOnePage, offsetOf, toPage } from '@core/contract/paging';
import { DONE } from '@core/contract/shapes';
import { billing, type Subscription } from '@core/practice/subscription/contract';
import { isOngoing, type Standing } from '@core/practice/subscription/standing';
import { billingAccounts, invoices, subscriptions } from '@server/db/schema/subscription';
import { conflict, unsignedEvent } from '@server/http/refusal';
import { implement, type Backend } from '@server/http/route';
import type { StaffScope } from '@server/http/scope';
import type {
  Payments,
  PortalTask,
  ProviderSubscription,
} from '@server/services/payments/payments';
import { startCheckout, type Paying } from './checkout';
import { syncCustomer } from './mirror';
import { readStanding } from './standing';

type StaffCall = Backend & { scope: StaffScope; now: Date };

const NO_SUBSCRIPTION: Subscription = {
  plan: null,
  status: 'none',
  pricing: null,
  renewalDateTime: null,
  startDate: null,
  endDate: null,
  cancelAtPeriodEnd: false,
};

function toSubscription(row: ProviderSubscription): Subscription {
  const { plan, status, priceId, amount, currency, interval, intervalCount, endsAt } = row;
  const isLastPeriod = endsAt !== null && endsAt <= row.periodEndsAt;
  const renews = ['active', 'trialing', 'past_due'].includes(status) && !isLastPeriod;
  return {
    plan,
    status,
    pricing: { priceId, amount, currency, interval, intervalCount },
    renewalDateTime: renews ? row.periodEndsAt.toISOString() : null,
    startDate: row.startedAt.toISOString(),
    endDate: endsAt?.toISOString() ?? null,
    cancelAtPeriodEnd: isOngoing(status) && isLastPeriod,
  };
}

function paymentsOf({ services }: Backend): Payments {
  if (!services.payments) throw conflict('Billing is not turned on for this installation.');
  return services.payments;
}

function payingOf(call: StaffCall): Paying {
  const { db, services, scope, now } = call;
  const billingUrl = `${services.publicUrl}/billing`;
  return { db, payments: paymentsOf(call), practiceId: scope.practiceId, billingUrl, now };
}

async function openPortal(
  call: StaffCall,
  taskFor: (subscription: ProviderSubscription) => PortalTask,
): Promise<{ url: string }> {
  const { db, payments, practiceId, billingUrl } = payingOf(call);
  const [found] = await db
    .select({ customerId: billingAccounts.customerId, subscription: subscriptions })
    .from(billingAccounts)
    .innerJoin(subscriptions, eq(subscriptions.practiceId, billingAccounts.practiceId))
    .where(eq(billingAccounts.practiceId, practiceId));
  if (!found?.customerId || !isOngoing(found.subscription.status))
    throw conflict('The practice has no subscription. Choose a plan first.');
  const task = taskFor(found.subscription);
  return { url: await payments.openPortal(found.customerId, task, billingUrl) };
}

export const subscriptionRoutes = implement(billing, {
  async getBillingStanding({ db, scope, now }): Promise<Standing> {
    const { context } = scope.caller;
    return context.kind === 'staff' ? readStanding(db, context.practiceId, now) : { state: 'off' };
  },

  listSubscriptionPlans: async ({ services }) =>
    asOnePage((await services.payments?.listPlans()) ?? []),

  async getSubscription({ db, scope }) {
    const own = eq(subscriptions.practiceId, scope.practiceId);
    const [row] = await db.select().from(subscriptions).where(own);
    return row ? toSubscription(row) : NO_SUBSCRIPTION;
  },

  async listInvoices({ db, scope, query }) {
    const own = eq(invoices.practiceId, scope.practiceId);
    const rows = await db
      .select()
      .from(invoices)
      .where(own)
      .orderBy(desc(invoices.issuedAt), desc(invoices.invoiceId))
      .limit(query.pageSize)
      .offset(offsetOf(query));
    const listed = rows.map(({ practiceId: _practiceId, paidAt: _paidAt, issuedAt, ...row }) => ({
      ...row,
      datetime: issuedAt.toISOString(),
    }));
    return toPage(listed, await db.$count(invoices, own), query);
  },

  createCheckoutSession: async (call) => ({
    url: await startCheckout(payingOf(call), call.body.subscriptionPlan),
  }),

  getCancelSubscriptionUrl: (call) =>
    openPortal(call, ({ subscriptionId, endsAt }) => {
      if (endsAt) throw conflict('The subscription is already set to end.');
      return { kind: 'cancel', subscriptionId };
    }),

  getUpdatePaymentMethodUrl: (call) => openPortal(call, () => ({ kind: 'change-payment-method' })),

  // The portal's overview is where a cancellation is taken back.
  getUpdateSubscriptionUrl: (call) =>
    openPortal(call, ({ subscriptionId, endsAt }) =>
      endsAt ? { kind: 'overview' } : { kind: 'change-plan', subscriptionId },
    ),

  // Any failure here goes back to Stripe, which then sends the event again.
  async receivePaymentEvent(call) {
    const payments = paymentsOf(call);
    const event = await payments.readEvent(call.body, call.signature ?? '');
    if (!event) throw unsignedEvent();
    if (event.customerId) await syncCustomer(call.db, payments, event.customerId, call.now);
    return DONE;
  },
});
