import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { amountForm, type AmountForm } from '@core/care/invoices/forms';
import { DESK_METHODS } from '@core/care/invoices/ledger';
import type { Account } from '@core/care/invoices/shapes';
import { ApiError } from '@core/client/errors';
import { plainAmount } from '@core/money/currency';
import { amountIn } from '@core/money/read-amount';
import { AmountField } from '@/components/form/amount-field';
import { FieldRow } from '@/components/form/field-frame';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { SelectField } from '@/components/form/select-field';
import { TextField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Dialog } from '@/components/ui/dialog';
import { useToast } from '@/hooks/toast';
import { useRefreshReads } from '@/hooks/use-cases';

interface Entered extends Omit<AmountForm, 'amount'> {
  amount: number;
  expectedOwed: number;
}

interface AmountDialogProps {
  account: Account;
  title: string;
  description: string;
  submit: string;
  done: string;
  /** What the field starts with, unless it is 0. */
  amount: number;
  /** Given where money changes hands, and null until one is chosen. */
  method?: AmountForm['method'];
  /** What follows from the amount that is typed, if that is worth saying. */
  outcomeOf?: (amount: number) => string | null;
  onSave: (entered: Entered) => Promise<unknown>;
  onClose: () => void;
}

/** Records an amount against the balance that was on screen when it opened. */
export function AmountDialog(props: AmountDialogProps): ReactNode {
  const { account, title, description, submit, done, amount, method, onSave, onClose } = props;
  const { currency } = account;
  const [toast, refresh] = [useToast(), useRefreshReads()];
  // After a refusal as stale the person has been told the new balance, and may save against that.
  const [seen, setSeen] = useState<number | null>(account.owed);
  const changesHands = method !== undefined;
  const form = useKeptForm(
    amountForm(currency, changesHands),
    { amount: amount > 0 ? plainAmount(amount, currency) : '', method: method ?? null, reason: '' },
    { name: title },
  );
  const { control } = form;
  const typed = amountIn(useWatch({ control, name: 'amount' }), currency);

  async function save(values: AmountForm): Promise<void> {
    try {
      await onSave({ ...values, amount: typed ?? 0, expectedOwed: seen ?? account.owed });
    } catch (error) {
      if (error instanceof ApiError && error.code === 'stale-version')
        await refresh().then(() => setSeen(null));
      throw error;
    }
    toast({ type: 'success', title: done });
    onClose();
  }

  return (
    <Dialog title={title} description={description} onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <FieldRow>
          <AmountField control={control} name="amount" label="Amount" currency={currency} />
          {changesHands && (
            <SelectField
              control={control}
              name="method"
              label="Method"
              blank="Choose"
              options={DESK_METHODS}
            />
          )}
        </FieldRow>
        <output className="-mt-3 font-medium text-warning empty:hidden">
          {typed !== null && props.outcomeOf?.(typed)}
        </output>
        <TextField
          control={control}
          name="reason"
          label={changesHands ? 'Note (optional)' : 'Reason'}
          hint="The patient sees it."
        />
        <FormActions submit={submit} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
