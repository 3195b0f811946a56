import { useEffect, type ReactNode } from 'react';
import type { CheckoutState } from '@core/care/checkout/contract';
import {
  confirmInvoiceCheckout,
  getPaymentOptions,
  startInvoiceCheckout,
} from '@core/care/checkout/use-cases';
import { nameInvoice } from '@core/care/invoices/invoice';
import type { Account, Invoice } from '@core/care/invoices/shapes';
import { Badge } from '@/components/ui/badge';
import { Notice } from '@/components/ui/notice';
import { StripeButton } from '@/components/ui/stripe-button';
import { useAction, useRead, useUseCase } from '@/hooks/use-cases';

/** For the first of these invoices that can be paid. */
export function PayButton({ account, among }: { account: Account; among: Invoice[] }): ReactNode {
  const [options, start] = [useRead(getPaymentOptions, {}).data, useUseCase(startInvoiceCheckout)];
  const open = among.filter(({ due }) => due > 0);
  if (!options || open.length === 0 || account.owed <= 0) return null;
  const invoice = open.find(({ id }) => !account.processingInvoiceIds.includes(id));
  if (!invoice) return <Badge tone="info">Payment on its way</Badge>;
  return (
    options.practiceIds.includes(account.practiceId) && (
      <StripeButton variant="primary" getLink={() => start({ invoiceId: invoice.id })}>
        {open.length > 1 ? `Pay ${nameInvoice(invoice).toLowerCase()} online` : 'Pay online'}
      </StripeButton>
    )
  );
}

const OUTCOMES: Record<CheckoutState, ReactNode> = {
  paid: (
    <Notice tone="success">
      Thank you. Your payment has arrived, and its receipt is under History.
    </Notice>
  ),
  processing: (
    <Notice tone="info">
      Your payment is on its way, which can take some days. There is no need to pay again.
    </Notice>
  ),
  open: <Notice tone="warning">The payment was not finished.</Notice>,
  closed: <Notice tone="warning">The payment did not go through.</Notice>,
};

/** Someone who comes back from Stripe is often here before its webhook is. */
export function PaymentOutcome({ invoiceId }: { invoiceId: string }): ReactNode {
  const { mutate, data, isError } = useAction(confirmInvoiceCheckout);
  useEffect(() => mutate({ invoiceId }), [mutate, invoiceId]);
  if (data) return OUTCOMES[data.state];
  return (
    <Notice tone="info">
      {isError
        ? 'If you have paid, it appears here within a few minutes. There is no need to pay again.'
        : 'Checking your payment…'}
    </Notice>
  );
}
