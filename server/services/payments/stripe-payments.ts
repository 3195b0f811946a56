import type Stripe from 'stripe';
import * as z from 'zod/mini';
import type { SubscriptionSettings } from '../../config/stripe-settings';
import { Unavailable } from '../unavailable';
import type { Payments, PortalTask } from './payments';
import { createStripeClient, type ClientOptions } from './stripe-client';
import {
  currentOf,
  isFlatAndRecurring,
  toInvoices,
  toPlan,
  toSubscription,
} from './stripe-objects';

const MOST_LISTED = { limit: 10_000 };

// Only the customer is taken from an event, so the webhook's API version does not matter.
const billingEvent = z.object({
  type: z.string().check(z.regex(/^(customer\.subscription|invoice|checkout\.session)\./)),
  data: z.object({ object: z.object({ customer: z.string().check(z.regex(/^[\w-]+$/)) }) }),
});

export type StripeOptions = ClientOptions & SubscriptionSettings;

function flowOf(
  task: PortalTask,
  returnUrl: string,
): Stripe.BillingPortal.SessionCreateParams.FlowData | undefined {
  const after = { after_completion: { type: 'redirect', redirect: { return_url: returnUrl } } };
  switch (task.kind) {
    case 'overview':
      return undefined;
    case 'change-payment-method':
      return { ...after, type: 'payment_method_update' };
    case 'change-plan':
      return {
        ...after,
        type: 'subscription_update',
        subscription_update: { subscription: task.subscriptionId },
      };
    case 'cancel':
      return {
        ...after,
        type: 'subscription_cancel',
        subscription_cancel: { subscription: task.subscriptionId },
      };
  }
}

function readPrice(stripe: Stripe, priceId: string): Promise<Stripe.Price> {
  return stripe.prices.retrieve(priceId, { expand: ['product'] });
}

/**
 * Checkout ties its card to the subscription, where it outranks the customer's, which is the one that
 * the portal changes. So the newer of the two becomes the customer's, and the subscription lets go.
 */
async function untieCard(stripe: Stripe, customerId: string): Promise<void> {
  const { data } = await stripe.subscriptions.list({
    customer: customerId,
    expand: ['data.default_payment_method'],
  });
  for (const { id, default_payment_method: tied } of data) {
    if (!tied || typeof tied === 'string') continue;
    const customer = await stripe.customers.retrieve(customerId, {
      expand: ['invoice_settings.default_payment_method'],
    });
    const own = customer.deleted ? null : customer.invoice_settings.default_payment_method;
    if (!own || typeof own === 'string' || own.created < tied.created)
      await stripe.customers.update(customerId, {
        invoice_settings: { default_payment_method: tied.id },
      });
    await stripe.subscriptions.update(id, { default_payment_method: '' });
  }
}

export function createStripePayments(options: StripeOptions): Payments {
  const { priceIds } = options;
  const { ask, readSigned } = createStripeClient(options);

  return {
    priceIds,

    listPlans: () =>
      ask(async (stripe) => {
        const prices = await Promise.all(priceIds.map((id) => readPrice(stripe, id)));
        const unfit = prices.find((price) => !isFlatAndRecurring(price));
        if (unfit) throw new Unavailable('Stripe', `${unfit.id} is not a flat, recurring price`);
        return prices.filter(({ active }) => active).map(toPlan);
      }),

    // Looked up, because Stripe would answer an idempotency key with its first failure for a day.
    ensureCustomer: ({ practiceId, name, email }, knownId) =>
      ask(async ({ customers }) => {
        if (knownId && !(await customers.retrieve(knownId)).deleted) return knownId;
        const known = await customers.list({ email, limit: 100 });
        const own = known.data.find(({ metadata }) => metadata.practiceId === practiceId);
        return (own ?? (await customers.create({ name, email, metadata: { practiceId } }))).id;
      }),

    readCustomer: (customer) =>
      ask(async (stripe) => {
        const [subscriptions, issued] = await Promise.all([
          stripe.subscriptions
            .list({ customer, status: 'all', limit: 100 })
            .autoPagingToArray(MOST_LISTED),
          stripe.invoices.list({ customer, limit: 100 }).autoPagingToArray(MOST_LISTED),
        ]);
        const current = currentOf(subscriptions);
        // An unpaid subscription's invoices stay drafts, and are owed. Any other draft is issued within the hour.
        const invoices = issued
          .filter(({ status }) => status !== 'draft' || current?.status === 'unpaid')
          .flatMap(toInvoices);
        const item = current?.items.data[0];
        if (!current || !item) return { subscription: null, invoices };
        const plan = toPlan(await readPrice(stripe, item.price.id));
        return { subscription: toSubscription(current, item, plan), invoices };
      }),

    listOpenCheckouts: (customer) =>
      ask(async ({ checkout }) => {
        const open = await checkout.sessions.list({ customer, status: 'open', limit: 100 });
        return open.data.flatMap(({ id, url, metadata }) =>
          url ? [{ id, url, priceId: metadata?.priceId }] : [],
        );
      }),

    async expireCheckout(id) {
      await ask(({ checkout }) => checkout.sessions.expire(id));
    },

    openCheckout: (customer, priceId, billingUrl) =>
      ask(async ({ checkout }) => {
        const { url } = await checkout.sessions.create({
          mode: 'subscription',
          customer,
          line_items: [{ price: priceId, quantity: 1 }],
          metadata: { priceId },
          success_url: `${billingUrl}?from=checkout`,
          cancel_url: billingUrl,
        });
        if (!url) throw new Unavailable('Stripe', 'The checkout has no page');
        return url;
      }),

    openPortal: (customer, task, billingUrl) =>
      ask(async (stripe) => {
        if (task.kind === 'change-payment-method' || task.kind === 'overview')
          await untieCard(stripe, customer);
        const returnUrl = `${billingUrl}?from=portal`;
        const session = await stripe.billingPortal.sessions.create({
          customer,
          return_url: returnUrl,
          flow_data: flowOf(task, returnUrl),
        });
        return session.url;
      }),

    async readEvent(body, signature) {
      const event = await readSigned(body, signature);
      if (!event) return null;
      return { customerId: billingEvent.safeParse(event).data?.data.object.customer ?? null };
    },
  };
}
