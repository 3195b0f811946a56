import type Stripe from 'stripe';
import type { Some } from '../objects';

export interface ConnectedAccount {
  id: string;
  name: string;
  isReady: boolean;
  returnUrl?: string;
}

export interface PaymentSession {
  id: string;
  account: ConnectedAccount;
  title: string;
  amount: number;
  currency: string;
  status: 'open' | 'complete' | 'expired';
  payment: { id: string; status: Stripe.PaymentIntent.Status } | null;
  /** The oldest first, in both. */
  refunds: Some<Stripe.Refund>[];
  disputes: Some<Stripe.Dispute>[];
  successUrl: string;
  cancelUrl: string;
}

/** All that the stand-in knows of practices' own accounts. */
export interface ConnectState {
  accounts: ConnectedAccount[];
  sessions: PaymentSession[];
}

export function accountObject({ id, isReady }: ConnectedAccount): Some<Stripe.Account> {
  return { id, object: 'account', charges_enabled: isReady, details_submitted: isReady };
}

export function sessionObject(
  { id, status, payment, amount, currency }: PaymentSession,
  pagesUrl: string,
  withPayment = false,
): Some<Stripe.Checkout.Session> {
  return {
    id,
    object: 'checkout.session',
    mode: 'payment',
    status,
    payment_status: payment?.status === 'succeeded' ? 'paid' : 'unpaid',
    payment_intent: withPayment ? payment : (payment?.id ?? null),
    amount_total: amount,
    currency,
    url: status === 'open' ? `${pagesUrl}/pay/${id}` : null,
  };
}
