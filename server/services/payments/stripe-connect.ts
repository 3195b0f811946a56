import type Stripe from 'stripe';
import * as z from 'zod/mini';
import type { CheckoutState } from '@core/care/checkout/contract';
import { minorDigitsOf } from '@core/money/currency';
import { Unavailable } from '../unavailable';
import type { Connect, ProviderCheckout } from './connect';
import { createStripeClient, type ClientOptions } from './stripe-client';

/** Stripe counts these in other units than ISO 4217 does, as it does those with three decimals. */
const COUNTED_OTHERWISE = ['ISK', 'UGX'];

const OUT_OF_REACH = ['account_invalid', 'resource_missing'];

const stripeId = z.string().check(z.regex(/^[\w-]+$/));

// Only ids are taken from an event, so the webhook's API version does not matter.
const connectEvent = z.object({
  account: stripeId,
  type: z.string(),
  data: z.object({ object: z.object({ id: stripeId, payment_intent: z.nullish(stripeId) }) }),
});

function nullOn<Answer>(
  stripe: Stripe,
  codes: string[],
  asking: Promise<Answer>,
): Promise<Answer | null> {
  return asking.catch((error: unknown) => {
    if (error instanceof stripe.errors.StripeError && codes.includes(error.code ?? '')) return null;
    throw error;
  });
}

function stateOf(
  session: Stripe.Checkout.Session,
  payment: Stripe.PaymentIntent | null,
): CheckoutState {
  if (session.payment_status === 'paid') return 'paid';
  if (session.status === 'open') return 'open';
  const hasFailed = !payment || ['canceled', 'requires_payment_method'].includes(payment.status);
  return session.status === 'expired' || hasFailed ? 'closed' : 'processing';
}

async function readReturns(
  stripe: Stripe,
  paymentId: string,
  account: Stripe.RequestOptions,
): Promise<ProviderCheckout['returns']> {
  const its = { payment_intent: paymentId, limit: 100 };
  const [refunds, disputes] = await Promise.all([
    stripe.refunds.list(its, account),
    stripe.disputes.list(its, account),
  ]);
  return [...refunds.data, ...disputes.data.filter(({ status }) => status === 'lost')]
    .toSorted((a, b) => a.created - b.created)
    .map(({ id, amount, status }) => ({
      id,
      amount,
      hasFailed: status === 'failed' || status === 'canceled',
    }));
}

/** Direct charges, on accounts that have Stripe's full dashboard and pay their own fees. */
export function createStripeConnect(options: ClientOptions): Connect {
  const { ask, readSigned } = createStripeClient(options);
  return {
    takes: (currency) => minorDigitsOf(currency) < 3 && !COUNTED_OTHERWISE.includes(currency),

    createAccount: ({ practiceId, name, email }) =>
      ask(async ({ accounts }) => {
        const account = await accounts.create({
          controller: {
            stripe_dashboard: { type: 'full' },
            fees: { payer: 'account' },
            losses: { payments: 'stripe' },
            requirement_collection: 'stripe',
          },
          email,
          business_profile: { name },
          metadata: { practiceId },
        });
        return account.id;
      }),

    isReady: (accountId) =>
      ask(async (stripe) => {
        const account = await nullOn(stripe, OUT_OF_REACH, stripe.accounts.retrieve(accountId));
        return account?.charges_enabled ?? false;
      }),

    openOnboarding: (account, returnUrl) =>
      ask(async ({ accountLinks }) => {
        const urls = { return_url: returnUrl, refresh_url: returnUrl };
        return (await accountLinks.create({ account, type: 'account_onboarding', ...urls })).url;
      }),

    openCheckout: (accountId, { title, amount, currency, paidUrl, backUrl }) =>
      ask(async (stripe) => {
        const price = {
          currency: currency.toLowerCase(),
          unit_amount: amount,
          product_data: { name: title },
        };
        const opening = stripe.checkout.sessions.create(
          {
            mode: 'payment',
            line_items: [{ price_data: price, quantity: 1 }],
            // The ledger holds one currency.
            adaptive_pricing: { enabled: false },
            payment_intent_data: { description: title },
            success_url: paidUrl,
            cancel_url: backUrl,
          },
          { stripeContext: accountId },
        );
        const session = await nullOn(stripe, ['amount_too_small', 'amount_too_large'], opening);
        if (!session) return null;
        if (!session.url) throw new Unavailable('Stripe', 'The checkout has no page');
        return { sessionId: session.id, url: session.url };
      }),

    readCheckout: ({ accountId, sessionId }) =>
      ask(async (stripe) => {
        const account = { stripeContext: accountId };
        const reading = stripe.checkout.sessions.retrieve(
          sessionId,
          { expand: ['payment_intent'] },
          account,
        );
        const session = await nullOn(stripe, OUT_OF_REACH, reading);
        if (!session) return null;
        const payment = typeof session.payment_intent === 'object' ? session.payment_intent : null;
        const state = stateOf(session, payment);
        return {
          state,
          amount: session.amount_total ?? 0,
          url: session.url,
          paymentId: payment?.id ?? null,
          returns:
            payment && state === 'paid' ? await readReturns(stripe, payment.id, account) : [],
        };
      }),

    expireCheckout: ({ accountId, sessionId }) =>
      ask(async ({ checkout: { sessions } }) => {
        const account = { stripeContext: accountId };
        await sessions.expire(sessionId, {}, account).catch(async (error: unknown) => {
          // Stripe has no code for a session that was paid a moment ago.
          if ((await sessions.retrieve(sessionId, {}, account)).status === 'open') throw error;
        });
      }),

    async readEvent(body, signature) {
      const signed = await readSigned(body, signature);
      if (!signed) return null;
      const event = connectEvent.safeParse(signed).data;
      if (!event) return { accountId: null, objectIds: [] };
      const { id, payment_intent: paymentId } = event.data.object;
      const objectIds = event.type.startsWith('account.') ? [] : [id, paymentId ?? id];
      return { accountId: event.account, objectIds };
    },
  };
}
