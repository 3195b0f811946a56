import type Stripe from 'stripe';
import { formatAmount } from '@core/money/currency';
import { newId } from '../ledger';
import { secondsOf } from '../objects';
import type { Event, Page } from '../pages';
import { accountObject, sessionObject, type ConnectState, type PaymentSession } from './state';

export function onboardingPage({ accounts }: ConnectState, id: string): Page | undefined {
  const account = accounts.find((each) => each.id === id);
  if (!account?.returnUrl) return undefined;
  const finish = (): Event[] => {
    account.isReady = true;
    return [{ type: 'account.updated', account: id, object: accountObject(account) }];
  };
  return {
    title: 'Set up payments',
    lines: [account.name, 'Stripe would ask here who owns the practice, and for its bank account.'],
    buttons: { 'Finish with pretend details': finish },
    afterUrl: account.returnUrl,
    backUrl: account.returnUrl,
  };
}

/** Once it is complete, the page stands for the bank and for the practice's dashboard. */
function buttonsOf(session: PaymentSession, pagesUrl: string): Page['buttons'] {
  const account = session.account.id;
  const paymentId = session.payment?.id ?? newId('pi');
  const becomes = (status: Stripe.PaymentIntent.Status, type: Stripe.Event.Type) => (): Event[] => {
    Object.assign(session, { status: 'complete', payment: { id: paymentId, status } });
    return [{ type, account, object: sessionObject(session, pagesUrl) }];
  };
  function refundRest(): Event[] {
    const refund = {
      id: newId('re'),
      amount: left,
      status: 'succeeded',
      payment_intent: paymentId,
      created: secondsOf(new Date()),
    };
    session.refunds.push(refund);
    return [{ type: 'refund.created', account, object: refund }];
  }
  const left = session.refunds
    .filter(({ status }) => status !== 'failed')
    .reduce((sum, { amount = 0 }) => sum - amount, session.amount);

  if (session.status === 'open') {
    return {
      'Pay with a pretend card': becomes('succeeded', 'checkout.session.completed'),
      'Pay by a pretend bank debit, which takes days': becomes(
        'processing',
        'checkout.session.completed',
      ),
    };
  }
  if (session.payment?.status === 'processing') {
    return {
      'Let the debit succeed': becomes('succeeded', 'checkout.session.async_payment_succeeded'),
      'Let the debit fail': becomes(
        'requires_payment_method',
        'checkout.session.async_payment_failed',
      ),
    };
  }
  return session.payment?.status === 'succeeded' && left > 0
    ? { 'Refund it, as the practice': refundRest }
    : {};
}

export function paymentPage(
  { sessions }: ConnectState,
  id: string,
  pagesUrl: string,
): Page | undefined {
  const session = sessions.find((each) => each.id === id && each.status !== 'expired');
  if (!session) return undefined;
  return {
    title: session.title,
    lines: [session.account.name, formatAmount(session.amount, session.currency.toUpperCase())],
    buttons: buttonsOf(session, pagesUrl),
    afterUrl: session.successUrl,
    backUrl: session.cancelUrl,
  };
}
