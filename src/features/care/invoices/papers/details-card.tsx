import type { ReactNode } from 'react';
import { detailsFields, type BillingDetails } from '@core/care/bills/contract';
import { getBillingDetails, updateBillingDetails } from '@core/care/bills/use-cases';
import { Form } from '@/components/form/form';
import { SubmitButton } from '@/components/form/submit-button';
import { TextAreaField, TextField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { useToast } from '@/hooks/toast';
import { useAction, useRead } from '@/hooks/use-cases';

function DetailsForm({ saved: { version, ...saved } }: { saved: BillingDetails }): ReactNode {
  const [update, toast] = [useAction(updateBillingDetails), useToast()];
  const form = useKeptForm(detailsFields, saved, { name: 'details', version });
  return (
    <Form
      form={form}
      onSubmit={async (values) => {
        await update.mutateAsync({ body: { ...values, version: form.version } });
        toast({ type: 'success', title: 'Details saved' });
      }}
    >
      <TextField
        control={form.control}
        name="taxId"
        label="Tax id"
        hint="It is printed on superbills alone."
      />
      <TextAreaField
        control={form.control}
        name="paymentNote"
        label="Note on invoices and statements"
        hint="Such as how to pay, and by when."
      />
      <div>
        <SubmitButton variant="secondary">Save details</SubmitButton>
      </div>
    </Form>
  );
}

export function DetailsCard(): ReactNode {
  return (
    <Card title="On your bills">
      <Loaded query={useRead(getBillingDetails, {})}>
        {(saved) => <DetailsForm saved={saved} />}
      </Loaded>
    </Card>
  );
}
