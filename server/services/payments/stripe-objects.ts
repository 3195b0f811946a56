import type Stripe from 'stripe';
import type { SubscriptionPlan } from '@core/practice/subscription/contract';
import { isOngoing } from '@core/practice/subscription/standing';
import type { ProviderInvoice, ProviderSubscription } from './payments';

function dateOf(seconds: number): Date {
  return new Date(seconds * 1000);
}

/** `price.product` must have been expanded. */
export function toPlan(price: Stripe.Price): SubscriptionPlan {
  const product = typeof price.product === 'object' && !price.product.deleted && price.product;
  return {
    name: product ? product.name : (price.nickname ?? 'Subscription'),
    description: product ? product.description : null,
    pricing: {
      priceId: price.id,
      amount: price.unit_amount ?? 0,
      currency: price.currency,
      interval: price.recurring?.interval ?? 'month',
      intervalCount: price.recurring?.interval_count ?? 1,
    },
  };
}

/** Checkout sells one unit, at an amount that the Subscription page has shown. */
export function isFlatAndRecurring({ recurring, unit_amount }: Stripe.Price): boolean {
  return recurring?.usage_type === 'licensed' && unit_amount !== null;
}

export function currentOf(subscriptions: Stripe.Subscription[]): Stripe.Subscription | undefined {
  const rank = ({ status }: Stripe.Subscription): number =>
    status === 'active' ? 2 : Number(isOngoing(status));
  return subscriptions
    .filter(({ status }) => status !== 'incomplete_expired')
    .toSorted((a, b) => rank(b) - rank(a) || b.created - a.created)[0];
}

export function toSubscription(
  subscription: Stripe.Subscription,
  item: Stripe.SubscriptionItem,
  { name, pricing }: SubscriptionPlan,
): ProviderSubscription {
  const { ended_at, cancel_at, cancel_at_period_end } = subscription;
  // The portal may set a date and leave the flag false.
  const end = ended_at ?? cancel_at ?? (cancel_at_period_end ? item.current_period_end : null);
  return {
    ...pricing,
    amount: pricing.amount * (item.quantity ?? 1),
    subscriptionId: subscription.id,
    plan: name,
    status: subscription.status,
    startedAt: dateOf(subscription.start_date),
    periodEndsAt: dateOf(item.current_period_end),
    endsAt: end === null ? null : dateOf(end),
  };
}

export function toInvoices(invoice: Stripe.Invoice): ProviderInvoice[] {
  const { status, status_transitions: when } = invoice;
  if (status === null) return [];
  return [
    {
      invoiceId: invoice.id,
      // After a change of plan, the adjustments come first and the plan itself last.
      item: invoice.lines.data.at(-1)?.description ?? invoice.description ?? 'Subscription',
      totalAmount: invoice.total,
      currency: invoice.currency,
      status,
      pdfUrl: invoice.invoice_pdf ?? null,
      hostedInvoiceUrl: invoice.hosted_invoice_url ?? null,
      issuedAt: dateOf(when.finalized_at ?? invoice.created),
      paidAt: when.paid_at === null ? null : dateOf(when.paid_at),
    },
  ];
}
