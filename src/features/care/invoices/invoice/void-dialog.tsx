import type { ReactNode } from 'react';
import { billing } from '@core/care/invoices/contract';
import { nameInvoice } from '@core/care/invoices/invoice';
import type { Account, Invoice } from '@core/care/invoices/shapes';
import { voidInvoice } from '@core/care/invoices/use-cases';
import { formatAmount } from '@core/money/currency';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { TextField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Dialog } from '@/components/ui/dialog';
import { useRecord } from '@/hooks/record';
import { useAction } from '@/hooks/use-cases';
import { describeWithdrawal } from '../account/packages-card';

interface VoidDialogProps {
  account: Account;
  invoice: Invoice;
  onClose: () => void;
}

export function VoidDialog({ account, invoice, onClose }: VoidDialogProps): ReactNode {
  const [{ patientId }, cancel] = [useRecord(), useAction(voidInvoice)];
  const form = useKeptForm(billing.voidInvoice.body, { reason: '' }, { name: 'void' });
  const outcomes = [
    'It keeps its number and charges nothing. This cannot be undone.',
    invoice.paid > 0 &&
      `The ${formatAmount(invoice.paid, invoice.currency)} that was paid becomes credit.`,
    describeWithdrawal(account, invoice),
  ];
  return (
    <Dialog
      title={`Void ${nameInvoice(invoice).toLowerCase()}?`}
      description={outcomes.filter(Boolean).join(' ')}
      onClose={onClose}
    >
      <Form
        form={form}
        onSubmit={(body) =>
          cancel.mutateAsync({ patientId, invoiceId: invoice.id, body }).then(onClose)
        }
      >
        <TextField
          control={form.control}
          name="reason"
          label="Reason"
          hint="The patient sees it."
        />
        <FormActions submit="Void invoice" cancel={onClose} />
      </Form>
    </Dialog>
  );
}
