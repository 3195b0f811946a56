import * as z from 'zod/mini';
import { anyone, staffWith, thePatient } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { done, id } from '@core/contract/shapes';
import { LIMITS } from '@core/limits';

/** `processing` is a payment, such as a bank debit, that takes days to succeed or fail. `closed` brought no money. */
const checkoutState = z.enum(['open', 'processing', 'paid', 'closed']);

export type CheckoutState = z.output<typeof checkoutState>;

const connection = z.object({
  /** `off` is for the whole installation, and `unsupported` is for the practice's currency. */
  state: z.enum(['off', 'unsupported', 'none', 'incomplete', 'ready']),
});

export type Connection = z.output<typeof connection>;

const link = z.object({ url: z.string() });

const ACCOUNT = { path: '/practice/online-payments', access: staffWith('manage-billing') } as const;

const topic: Topic = {
  chapter: 'Patient billing',
  subject: 'online payments',
  toldToPatient: 'online payment',
};

export const onlinePayments = endpoints(topic, {
  getPaymentConnection: {
    ...ACCOUNT,
    method: 'GET',
    summary: "Whether patients can pay into the practice's own Stripe account, as Stripe says now",
    response: connection,
  },
  connectPayments: {
    ...ACCOUNT,
    method: 'POST',
    keyed: false,
    summary: 'The page at Stripe on which to set up that account, or to go on doing so',
    response: link,
  },
  disconnectPayments: {
    ...ACCOUNT,
    method: 'DELETE',
    summary: 'Offer online payment no more. Payments that are under way are still recorded.',
    response: done,
  },
  getPaymentOptions: {
    method: 'GET',
    path: '/patient/checkouts',
    summary: 'Which of the practices that have billed the patient take online payments',
    access: thePatient,
    response: z.object({ practiceIds: z.array(id) }),
  },
  startInvoiceCheckout: {
    method: 'POST',
    keyed: false,
    path: '/patient/checkouts/{invoiceId}',
    summary: 'The page at Stripe on which to pay what is due on an invoice',
    access: thePatient,
    response: link,
  },
  confirmInvoiceCheckout: {
    method: 'POST',
    keyed: false,
    path: '/patient/checkouts/{invoiceId}/confirmation',
    summary: "Ask Stripe how the invoice's latest checkout stands, without waiting for its webhook",
    access: thePatient,
    response: z.object({ state: checkoutState }),
  },
  receiveConnectEvent: {
    method: 'POST',
    path: '/online-payments/webhook',
    summary: "Stripe's webhook for connected accounts: an event, signed over its exact bytes",
    access: anyone,
    upload: { maxBytes: LIMITS.jsonBytes },
    signatureHeader: 'Stripe-Signature',
    response: done,
  },
});
