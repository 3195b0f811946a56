import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { getInvoicePdf, getReceiptPdf, getStatementPdf } from '@core/care/bills/use-cases';
import { nameInvoice } from '@core/care/invoices/invoice';
import type { Account, Invoice, LedgerEntry } from '@core/care/invoices/shapes';
import { formatAmount } from '@core/money/currency';
import { optionalDate } from '@core/rules/date';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { DateField } from '@/components/form/text-fields';
import { useZodForm } from '@/components/form/use-zod-form';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { download } from '@/hooks/download';
import { useRecord } from '@/hooks/record';
import { useUseCase } from '@/hooks/use-cases';

export function InvoicePdfButton({ invoice }: { invoice: Invoice }): ReactNode {
  const [{ patientId }, read] = [useRecord(), useUseCase(getInvoicePdf)];
  return (
    <ActionButton
      action={async () =>
        download(await read({ patientId, invoiceId: invoice.id }), `${nameInvoice(invoice)}.pdf`)
      }
    >
      <Download size={16} aria-hidden /> PDF
    </ActionButton>
  );
}

export function ReceiptButton({
  account,
  entry,
}: {
  account: Account;
  entry: LedgerEntry;
}): ReactNode {
  const [{ patientId }, read] = [useRecord(), useUseCase(getReceiptPdf)];
  const { id: paymentId, date, amount } = entry;
  return (
    <ActionButton
      variant="quiet"
      size="small"
      action={async () => download(await read({ patientId, paymentId }), `Receipt ${date}.pdf`)}
    >
      Receipt
      <span className="sr-only"> for {formatAmount(Math.abs(amount), account.currency)}</span>
    </ActionButton>
  );
}

const period = z.object({ from: optionalDate(), to: optionalDate() });

function StatementDialog({
  practiceId,
  onClose,
}: {
  practiceId: string;
  onClose: () => void;
}): ReactNode {
  const [{ patientId }, read] = [useRecord(), useUseCase(getStatementPdf)];
  const form = useZodForm(period, { from: null, to: null });
  async function submit({ from, to }: z.output<typeof period>): Promise<void> {
    download(
      await read({ patientId, practiceId, from: from ?? undefined, to: to ?? undefined }),
      'Statement.pdf',
    );
    onClose();
  }
  return (
    <Dialog
      title="Statement"
      description="Leave the days empty for everything up to today."
      onClose={onClose}
    >
      <Form form={form} onSubmit={submit}>
        <div className="grid grid-cols-2 gap-4">
          <DateField control={form.control} name="from" label="From" />
          <DateField control={form.control} name="to" label="To" />
        </div>
        <FormActions submit="Download PDF" cancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function StatementButton({ account: { practiceId } }: { account: Account }): ReactNode {
  const [[isOpen, setOpen], { isOwn }] = [useState(false), useRecord()];
  return (
    <>
      <Button variant="secondary" size={isOwn ? undefined : 'small'} onClick={() => setOpen(true)}>
        Statement
      </Button>
      {isOpen && <StatementDialog practiceId={practiceId} onClose={() => setOpen(false)} />}
    </>
  );
}
