import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { FEE_KINDS, type Fee, type FeeList } from '@core/care/invoices/fee-contract';
import { feeForm, readFee, typeFee, type FeeForm } from '@core/care/invoices/forms';
import { createFee, updateFee } from '@core/care/invoices/use-cases';
import { namesOf } from '@core/rules/choice';
import { AmountField } from '@/components/form/amount-field';
import { CheckboxField } from '@/components/form/checkbox-field';
import { ChoicesField } from '@/components/form/choice-fields';
import { FieldRow } from '@/components/form/field-frame';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { SelectField } from '@/components/form/select-field';
import { NumberField, TextField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Dialog } from '@/components/ui/dialog';
import { useToast } from '@/hooks/toast';
import { useAction } from '@/hooks/use-cases';

const BLANK: FeeForm = {
  name: '',
  kind: 'service',
  price: '',
  tax: '',
  procedureCode: null,
  visitTypeIds: [],
  visits: null,
  isRetired: false,
};

const VISIT_TYPES = {
  service: {
    label: 'Visits that propose it',
    hint: 'A visit that was booked at a price keeps that price, and takes the tax and the code from here.',
  },
  package: { label: 'Visits that it covers', hint: 'With none ticked, it covers every visit.' },
};

interface FeeDialogProps {
  /** Left out for a new one. */
  fee?: Fee;
  fees: FeeList;
  onClose: () => void;
}

export function FeeDialog({ fee, fees, onClose }: FeeDialogProps): ReactNode {
  const [create, update, toast] = [useAction(createFee), useAction(updateFee), useToast()];
  const { currency } = fees;
  const form = useKeptForm(feeForm(currency), fee ? typeFee(fee, currency) : BLANK, {
    name: fee?.id,
    version: fee?.version,
  });
  const { control } = form;
  const kind = useWatch({ control, name: 'kind' });
  const retired = (fee?.visitTypeIds ?? []).map((id) => ({ id, name: 'A retired visit type' }));
  const types = [...retired, ...fees.visitTypes];

  async function save(values: FeeForm): Promise<void> {
    const body = readFee(values, currency);
    await (fee
      ? update.mutateAsync({ feeId: fee.id, body: { ...body, version: form.version } })
      : create.mutateAsync({ body }));
    toast({ type: 'success', title: fee ? 'Fee saved' : 'Fee added' });
    onClose();
  }

  return (
    <Dialog
      wide
      title={fee ? `Edit ${fee.name}` : 'Add a fee'}
      description={fee && 'Invoices and packages that exist stay as they are.'}
      onClose={onClose}
    >
      <Form form={form} onSubmit={save}>
        <FieldRow>
          <TextField control={control} name="name" label="Name" />
          <SelectField control={control} name="kind" label="Kind" options={FEE_KINDS} />
        </FieldRow>
        <FieldRow>
          <AmountField
            control={control}
            name="price"
            label="Price before tax"
            currency={currency}
          />
          <TextField control={control} name="tax" label="Tax in % (optional)" inputMode="decimal" />
          <TextField control={control} name="procedureCode" label="Procedure code (optional)" />
        </FieldRow>
        {kind === 'package' && (
          <NumberField control={control} name="visits" label="Number of visits" />
        )}
        {(kind === 'service' || kind === 'package') && types.length > 0 && (
          <ChoicesField
            control={control}
            name="visitTypeIds"
            options={namesOf(types)}
            {...VISIT_TYPES[kind]}
          />
        )}
        {fee && (
          <CheckboxField
            control={control}
            name="isRetired"
            label="Retired"
            hint="It is no longer offered or proposed."
          />
        )}
        <FormActions submit={fee ? 'Save' : 'Add fee'} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
