import type { ReactNode } from 'react';
import { nameInvoice } from '@core/care/invoices/invoice';
import { refundableOf } from '@core/care/invoices/ledger';
import type { Account, Invoice, LedgerEntry } from '@core/care/invoices/shapes';
import {
  creditInvoice,
  recordPayment,
  refundPayment,
  writeOffBalance,
} from '@core/care/invoices/use-cases';
import { formatAmount } from '@core/money/currency';
import { formatDate } from '@core/time/format';
import { useRecord } from '@/hooks/record';
import { useAction } from '@/hooks/use-cases';
import { AmountDialog } from './amount-dialog';
import { describeWithdrawal } from './packages-card';

interface Opened {
  account: Account;
  onClose: () => void;
}

function excessOver(due: number, { currency }: Account): (amount: number) => string | null {
  return (amount) =>
    amount > due ? `${formatAmount(amount - due, currency)} becomes credit.` : null;
}

/** With whatever may mean that the money need not be taken. */
function describeDue(
  { credit, currency, processingInvoiceIds }: Account,
  invoice?: Invoice,
): string {
  const facts = [
    invoice
      ? `${formatAmount(invoice.due, currency)} is due.`
      : 'It pays the oldest debt first. To pay one invoice, open that invoice.',
    invoice &&
      credit > 0 &&
      `The patient has ${formatAmount(credit, currency)} of credit that you can use first.`,
    processingInvoiceIds.some((id) => !invoice || id === invoice.id) &&
      'The patient has paid online, and that money is still on its way.',
  ];
  return facts.filter(Boolean).join(' ');
}

/** Without an invoice, it pays off the balance. */
export function PaymentDialog({ invoice, ...opened }: Opened & { invoice?: Invoice }): ReactNode {
  const [{ patientId }, record] = [useRecord(), useAction(recordPayment)];
  const { account } = opened;
  const due = invoice?.due ?? Math.max(account.owed, 0);
  return (
    <AmountDialog
      {...opened}
      title={invoice ? `Payment for ${nameInvoice(invoice).toLowerCase()}` : 'Payment'}
      description={describeDue(account, invoice)}
      submit="Record payment"
      done="Payment recorded"
      amount={due}
      method={null}
      outcomeOf={excessOver(due, account)}
      onSave={async ({ method, reason: note, ...entered }) =>
        method &&
        record.mutateAsync({
          patientId,
          body: { ...entered, method, note, invoiceId: invoice?.id },
        })
      }
    />
  );
}

export function RefundDialog({ payment, ...opened }: Opened & { payment: LedgerEntry }): ReactNode {
  const [{ patientId }, refund] = [useRecord(), useAction(refundPayment)];
  const { entries, credit, currency } = opened.account;
  const left = refundableOf(payment, entries);
  const how =
    payment.method === 'online'
      ? 'To send it back to the card or bank, refund it in Stripe, and it appears here by itself. Use this only for money that you give back in another way.'
      : 'This records money that you give back yourself, and sends none.';
  return (
    <AmountDialog
      {...opened}
      title={`Refund the payment of ${formatDate(payment.date)}`}
      description={`Up to ${formatAmount(left, currency)}. ${how}`}
      submit="Record refund"
      done="Refund recorded"
      amount={credit > 0 ? Math.min(credit, left) : left}
      method={payment.method === 'online' ? null : payment.method}
      outcomeOf={(amount) =>
        amount > credit && amount <= left
          ? `${formatAmount(amount - credit, currency)} will be owed again, unless you also void or credit the invoice.`
          : null
      }
      onSave={({ method, ...entered }) =>
        refund.mutateAsync({
          patientId,
          paymentId: payment.id,
          body: { ...entered, method: method ?? undefined },
        })
      }
    />
  );
}

export function CreditNoteDialog({ invoice, ...opened }: Opened & { invoice: Invoice }): ReactNode {
  const [{ patientId }, credit] = [useRecord(), useAction(creditInvoice)];
  const left = invoice.total - invoice.credited;
  function outcomeOf(amount: number): string {
    const outcomes = [
      amount <= left && excessOver(invoice.due, opened.account)(amount),
      amount === left && describeWithdrawal(opened.account, invoice),
    ];
    return outcomes.filter(Boolean).join(' ');
  }
  return (
    <AmountDialog
      {...opened}
      title={`Credit note for ${nameInvoice(invoice).toLowerCase()}`}
      description={`It takes back some or all of the ${formatAmount(left, invoice.currency)} that is charged.`}
      submit="Add credit note"
      done="Credit note added"
      amount={0}
      outcomeOf={outcomeOf}
      onSave={({ amount, reason, expectedOwed }) =>
        credit.mutateAsync({
          patientId,
          invoiceId: invoice.id,
          body: { amount, reason, expectedOwed },
        })
      }
    />
  );
}

export function WriteOffDialog(opened: Opened): ReactNode {
  const [{ patientId }, writeOff] = [useRecord(), useAction(writeOffBalance)];
  return (
    <AmountDialog
      {...opened}
      title="Write off"
      description="This is for what is owed apart from invoices. To write off an invoice, give it a credit note."
      submit="Write off"
      done="Written off"
      amount={opened.account.owedOnAccount}
      onSave={({ amount, reason, expectedOwed }) =>
        writeOff.mutateAsync({ patientId, body: { amount, reason, expectedOwed } })
      }
    />
  );
}
