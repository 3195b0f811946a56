import { useState, type ReactNode } from 'react';
import { nameInvoice, OCCASIONS, type Line } from '@core/care/invoices/invoice';
import type { Account, Invoice } from '@core/care/invoices/shapes';
import { applyCredit } from '@core/care/invoices/use-cases';
import { formatAmount, type Currency } from '@core/money/currency';
import { formatDate } from '@core/time/format';
import { ActionButton } from '@/components/ui/action-button';
import { Button, ButtonLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { Table, type Column } from '@/components/ui/table';
import { useRecord } from '@/hooks/record';
import { useAction } from '@/hooks/use-cases';
import { CreditNoteDialog, PaymentDialog } from '../account/entry-dialogs';
import { LedgerCard } from '../account/ledger-card';
import { amountColumn, StatusBadge, Totals } from '../amounts';
import { PayButton } from '../online/paying';
import { InvoicePdfButton } from '../papers/paper-buttons';
import { SuperbillCard } from '../papers/superbill-card';
import { VoidDialog } from './void-dialog';

interface InvoiceProps {
  account: Account;
  invoice: Invoice;
}

function columnsIn(currency: Currency): Column<Line>[] {
  function cell(line: Line): ReactNode {
    const facts = [
      `${line.quantity} × ${formatAmount(line.unitAmount, currency)}`,
      line.discount > 0 && `${formatAmount(line.discount, currency)} off`,
      line.taxPercent > 0 && `${line.taxPercent}% tax`,
      line.procedureCode && `Code ${line.procedureCode}`,
    ];
    return (
      <>
        <p className="font-medium wrap-anywhere">{line.description}</p>
        <p className="text-muted">{facts.filter(Boolean).join(' · ')}</p>
      </>
    );
  }
  return [{ header: 'Item', cell }, amountColumn('Amount', currency, (line) => line.subtotal)];
}

function StaffActions({ account, invoice }: InvoiceProps): ReactNode {
  const [{ patientId, pathTo }, apply] = [useRecord(), useAction(applyCredit)];
  const [open, setOpen] = useState<'payment' | 'credit-note' | 'void' | null>(null);
  const { status, due, total, credited, currency } = invoice;
  const usable = Math.min(account.credit, due);
  const opened = { account, invoice, onClose: () => setOpen(null) };
  return (
    <>
      {usable > 0 && (
        <ActionButton
          variant="primary"
          done="Credit used"
          action={() => apply.mutateAsync({ patientId, invoiceId: invoice.id })}
        >
          Use {formatAmount(usable, currency)} of credit
        </ActionButton>
      )}
      {due > 0 && (
        <Button variant={usable > 0 ? 'secondary' : 'primary'} onClick={() => setOpen('payment')}>
          Record payment
        </Button>
      )}
      {status !== 'void' && total > credited && (
        <Button variant="secondary" onClick={() => setOpen('credit-note')}>
          Credit note
        </Button>
      )}
      {status === 'void' ? (
        <ButtonLink variant="secondary" to={pathTo(`/bills/new?replaces=${invoice.id}`)}>
          Copy to a new invoice
        </ButtonLink>
      ) : (
        <Button variant="secondary" onClick={() => setOpen('void')}>
          Void
        </Button>
      )}
      {open === 'payment' && <PaymentDialog {...opened} />}
      {open === 'credit-note' && <CreditNoteDialog {...opened} />}
      {open === 'void' && <VoidDialog {...opened} />}
    </>
  );
}

export function InvoicePage({ account, invoice }: InvoiceProps): ReactNode {
  const { isOwn, pathTo } = useRecord();
  const { currency, issuedOn, serviceDate, occasion, subtotal, total } = invoice;
  const facts = [
    isOwn && account.practiceName,
    issuedOn && `Issued on ${formatDate(issuedOn)}`,
    serviceDate && `${occasion ? OCCASIONS[occasion] : 'Service'} on ${formatDate(serviceDate)}`,
    invoice.providerName,
  ];
  const parts = {
    Subtotal: invoice.discount + invoice.tax > 0 ? subtotal : 0,
    Discount: -invoice.discount,
    Tax: invoice.tax,
    Total: total,
    Credited: -invoice.credited,
    Voided: invoice.status === 'void' ? invoice.credited - total : 0,
    Paid: -invoice.paid,
  };
  return (
    <Page
      narrow
      title={nameInvoice(invoice)}
      description={
        <>
          <StatusBadge status={invoice.status} /> {facts.filter(Boolean).join(' · ')}
        </>
      }
      back={{ to: pathTo('/bills'), label: 'Billing' }}
      actions={
        <>
          {isOwn ? (
            <PayButton account={account} among={[invoice]} />
          ) : (
            <StaffActions account={account} invoice={invoice} />
          )}
          <InvoicePdfButton invoice={invoice} />
        </>
      }
    >
      <div className="overflow-clip card">
        <Table
          label="Items"
          columns={columnsIn(currency)}
          rows={invoice.lines}
          rowKey={(_, index) => index}
        />
        <div className="space-y-3 border-t p-4 sm:px-6">
          <Totals currency={currency} parts={parts} label="Due" amount={invoice.due} />
          {invoice.due > 0 && account.credit > 0 && (
            <p className="text-right text-muted">
              The account also has {formatAmount(account.credit, currency)} of credit, which is not
              counted here.
            </p>
          )}
          {invoice.note && <p className="wrap-anywhere whitespace-pre-line">{invoice.note}</p>}
        </div>
      </div>
      <LedgerCard account={account} of={invoice} />
      <SuperbillCard invoice={invoice} />
    </Page>
  );
}
