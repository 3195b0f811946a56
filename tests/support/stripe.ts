import { afterAll, beforeEach, expect } from 'vitest';
import { billing } from '@core/practice/subscription/contract';
import { switchBilling } from '@server/modules/practice/subscription/standing';
import { startStripeStandIn, type Webhook } from '@server/services/payments/stand-in/stand-in';
import { createStripeConnect } from '@server/services/payments/stripe-connect';
import { createStripePayments } from '@server/services/payments/stripe-payments';
import { db, fetchApi, PUBLIC_URL, services } from './backend';
import type { Practice } from './people';

// Importing this turns billing on, with the real SDK talking to the stand-in.

export const SOLO = {
  priceId: 'price_solo',
  amount: 9900,
  currency: 'usd',
  interval: 'month',
  intervalCount: 1,
};
export const TOKYO = { ...SOLO, priceId: 'price_tokyo', amount: 1000, currency: 'jpy' };

type Intercept = (request: Request, answer: () => Promise<Response>) => Promise<Response>;

const asUsual: Intercept = (_, answer) => answer();
let intercept = asUsual;

/** Until the test ends, or this is called with nothing. */
export function interceptStripe(next = asUsual) {
  intercept = next;
}

/** Sent by the stand-in, and not yet delivered. */
export const webhooks: Webhook[] = [];

export const standIn = await startStripeStandIn({
  publicUrl: PUBLIC_URL,
  plans: [
    { name: 'Solo', description: 'For one', pricing: SOLO },
    { name: 'Tokyo', description: null, pricing: TOKYO },
  ],
  customers: [],
  accounts: [],
  deliver: async (webhook) => void webhooks.push(webhook),
  intercept: (request, answer) => intercept(request, answer),
});

beforeEach(async () => {
  interceptStripe();
  webhooks.length = 0;
  services.payments = createStripePayments(standIn.options);
  services.connect = createStripeConnect(standIn.connectOptions);
  await switchBilling(db, true, new Date());
});

afterAll(() => standIn.close());

/** Returns the status. */
export async function deliver({ body, signature, isConnect }: Partial<Webhook>) {
  const headers = new Headers(signature ? { 'Stripe-Signature': signature } : {});
  const path = isConnect ? '/online-payments/webhook' : '/practice-payment/webhook';
  return (await fetchApi(path, { method: 'POST', headers, body })).status;
}

export async function deliverAll() {
  for (const webhook of webhooks.splice(0)) expect(await deliver(webhook)).toBe(200);
}

/** Presses a button on one of the stand-in's pages. Its webhooks wait. */
export function pressAt({ url }: { url: string }, press: string) {
  return standIn.pages.request(url, { method: 'POST', body: new URLSearchParams({ press }) });
}

export const PAY = 'Pay with a pretend card';
export const DECLINE = 'Use a card that is declined, and skip to the next payment';

export function checkOut({ owner }: Practice, subscriptionPlan = SOLO.priceId) {
  return owner.call(billing.createCheckoutSession, { body: { subscriptionPlan } });
}

export async function subscribe(practice: Practice, priceId?: string) {
  await pressAt(await checkOut(practice, priceId), PAY);
  await deliverAll();
}

export async function endSubscription({ owner }: Practice) {
  await pressAt(await owner.call(billing.getCancelSubscriptionUrl), 'Cancel, and skip to the end');
  await deliverAll();
}

export function customersOf({ id }: Practice) {
  return standIn.ledger.customers.filter(({ practiceId }) => practiceId === id);
}
