import { formatMoney } from '@core/practice/subscription/money';
import { formatPricing } from '@core/practice/subscription/pricing';
import { isOngoing } from '@core/practice/subscription/standing';
import type { ProviderSubscription } from '../payments';
import {
  completeCheckout,
  payInvoice,
  skipAhead,
  update,
  type Customer,
  type Happening,
  type Ledger,
  type PortalSession,
} from './ledger';
import { invoiceObject, subscriptionObject } from './objects';
import type { Event, Page } from './pages';

interface Screen extends Omit<Page, 'buttons'> {
  customer: Customer;
  buttons: Record<string, () => Happening[]>;
}

function checkoutScreen({ checkouts }: Ledger, id: string): Screen | undefined {
  const checkout = checkouts.find((each) => each.id === id && each.status === 'open');
  if (!checkout) return undefined;
  const { plan, customer } = checkout;
  return {
    title: `Subscribe to ${plan.name}`,
    lines: [formatPricing(plan.pricing)],
    customer,
    buttons: { 'Pay with a pretend card': () => completeCheckout(checkout) },
    afterUrl: checkout.successUrl,
    backUrl: checkout.cancelUrl,
  };
}

function portalTask(
  { plans }: Ledger,
  { customer, flow }: PortalSession,
  subscription: ProviderSubscription,
): Pick<Screen, 'title' | 'buttons'> {
  const useCard = (isCardDeclined: boolean): Happening[] => {
    Object.assign(customer, { isCardDeclined });
    return [];
  };
  const skip = (): Happening[] => skipAhead(customer, subscription);
  switch (flow) {
    case 'subscription_update': {
      const switches = plans
        .filter(({ pricing }) => pricing.priceId !== subscription.priceId)
        .map(({ name, pricing }): [string, () => Happening[]] => [
          `Switch to ${name}, ${formatPricing(pricing)}`,
          () => update(subscription, { ...pricing, plan: name }),
        ]);
      return { title: 'Change plan', buttons: Object.fromEntries(switches) };
    }
    case 'payment_method_update':
      return {
        title: 'Change payment method',
        buttons: {
          'Use a card that works': () => useCard(false),
          'Use a card that works, and skip to the next payment': () => [
            ...useCard(false),
            ...skip(),
          ],
          'Use a card that is declined, and skip to the next payment': () => [
            ...useCard(true),
            ...skip(),
          ],
        },
      };
    case 'subscription_cancel':
      return {
        title: 'Cancel subscription',
        buttons: {
          'Cancel at the end of the period': () =>
            update(subscription, { endsAt: subscription.periodEndsAt }),
          'Cancel, and skip to the end': () =>
            update(subscription, { status: 'canceled', endsAt: new Date() }),
        },
      };
    default:
      return {
        title: 'Your subscription',
        buttons: {
          'Keep the subscription': () => update(subscription, { endsAt: null }),
          'Skip to the end of the period': skip,
        },
      };
  }
}

function portalScreen(ledger: Ledger, id: string): Screen | undefined {
  const session = ledger.portals.get(id);
  const subscription = session?.customer.subscriptions.findLast(({ status }) => isOngoing(status));
  if (!session || !subscription) return undefined;
  return {
    ...portalTask(ledger, session, subscription),
    lines: [`${subscription.plan}, ${formatPricing(subscription)}`],
    customer: session.customer,
    afterUrl: session.returnUrl,
    backUrl: session.returnUrl,
  };
}

function invoiceScreen(ledger: Ledger, id: string, backUrl: string): Screen | undefined {
  for (const customer of ledger.customers) {
    const invoice = customer.invoices.find(({ invoiceId }) => invoiceId === id);
    if (!invoice) continue;
    const { item, totalAmount: amount, currency, status, issuedAt } = invoice;
    const day = issuedAt.toLocaleDateString('en-US', { dateStyle: 'medium' });
    const pay = (): Happening[] => payInvoice(customer, invoice);
    return {
      title: `Invoice of ${day}`,
      lines: [item, `${formatMoney({ amount, currency })}, ${status}`],
      customer,
      buttons: status === 'open' ? { 'Pay with a pretend card': pay } : {},
      afterUrl: backUrl,
      backUrl,
    };
  }
  return undefined;
}

/** The checkout, portal and invoice pages of a practice's subscription. */
export function subscriptionPages(
  ledger: Ledger,
  pagesUrl: string,
  backUrl: string,
): Record<string, (id: string) => Page | undefined> {
  function toPage(screen: Screen | undefined): Page | undefined {
    if (!screen) return undefined;
    const { customer, lines } = screen;
    const toEvent = (happening: Happening): Event => ({
      type: happening.type,
      object:
        'invoice' in happening
          ? invoiceObject(customer, happening.invoice, pagesUrl)
          : subscriptionObject(customer, happening.subscription),
    });
    const buttons = Object.entries(screen.buttons).map(
      ([words, act]) => [words, () => act().map(toEvent)] as const,
    );
    return { ...screen, lines: [customer.name, ...lines], buttons: Object.fromEntries(buttons) };
  }
  return {
    checkout: (id) => toPage(checkoutScreen(ledger, id)),
    portal: (id) => toPage(portalScreen(ledger, id)),
    invoices: (id) => toPage(invoiceScreen(ledger, id, backUrl)),
  };
}
