import { Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFieldArray, useWatch, type Control } from 'react-hook-form';
import { lineOf, type FeeList } from '@core/care/invoices/fee-contract';
import { BLANK_LINE, readLine, typeLine, type InvoiceForm } from '@core/care/invoices/forms';
import { MOST_LINES, priceLine, sumsOf } from '@core/care/invoices/invoice';
import { formatAmount } from '@core/money/currency';
import { countOf } from '@core/time/format';
import { NumberField, TextField } from '@/components/form/text-fields';
import { Button } from '@/components/ui/button';
import { SelectFilter } from '@/components/ui/filters';
import { Totals } from '../amounts';

interface LinesProps {
  control: Control<InvoiceForm>;
  fees: FeeList;
}

function LineFields({
  control,
  fees: { data, currency },
  index,
  onRemove,
}: LinesProps & { index: number; onRemove?: () => void }): ReactNode {
  const line = `lines.${index}` as const;
  const feeId = useWatch({ control, name: `${line}.feeId` });
  const visits = data.find(({ id }) => id === feeId)?.visits;
  const figure = { control, inputMode: 'decimal' } as const;
  return (
    <fieldset aria-label={`Line ${index + 1}`} className="min-w-0 space-y-3 border-b pb-5">
      <div className="flex items-start gap-2">
        <div className="min-w-0 grow">
          <TextField
            control={control}
            name={`${line}.description`}
            label="Description"
            warning={
              visits ? `Each of these sells a package of ${countOf(visits, 'visit')}.` : undefined
            }
          />
        </div>
        {onRemove && (
          <Button
            variant="quiet"
            size="icon"
            className="mt-6.5"
            aria-label={`Remove line ${index + 1}`}
            onClick={onRemove}
          >
            <X size={18} aria-hidden />
          </Button>
        )}
      </div>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-[6rem_1fr_1fr_5rem_1fr]">
        <NumberField control={control} name={`${line}.quantity`} label="Quantity" />
        <TextField {...figure} name={`${line}.price`} label={`Price (${currency})`} />
        <TextField
          control={control}
          name={`${line}.discount`}
          label="Discount"
          placeholder="Amount or %"
        />
        <TextField {...figure} name={`${line}.tax`} label="Tax (%)" />
        <TextField control={control} name={`${line}.procedureCode`} label="Procedure code" />
      </div>
    </fieldset>
  );
}

export function LinesField({ control, fees }: LinesProps): ReactNode {
  const { fields, append, remove } = useFieldArray({ control, name: 'lines' });
  const typed = useWatch({ control, name: 'lines' });
  const [feeId, setFeeId] = useState('');
  const { currency } = fees;
  const offered = fees.data.filter(({ isRetired }) => !isRetired);
  const chosen = offered.find(({ id }) => id === feeId);
  const lines = typed.flatMap((line) => readLine(line, currency) ?? []);
  const { subtotal, discount, tax, total } = sumsOf(lines.map(priceLine));

  function add(): void {
    const isUntouched = typed.length === 1 && !typed[0]?.description && !typed[0]?.price;
    if (chosen && isUntouched) remove(0);
    append(chosen ? typeLine(lineOf(chosen), currency) : BLANK_LINE);
    setFeeId('');
  }

  return (
    <>
      {fields.map(({ id }, index) => (
        <LineFields
          key={id}
          control={control}
          fees={fees}
          index={index}
          onRemove={fields.length > 1 ? () => remove(index) : undefined}
        />
      ))}
      <div className="flex flex-wrap items-start gap-x-6 gap-y-4">
        <div className="flex min-w-0 grow items-end gap-2 sm:*:first:basis-64">
          {offered.length > 0 && (
            <SelectFilter
              label="From your fees"
              any="An empty line"
              value={feeId}
              onChange={setFeeId}
              options={Object.fromEntries(
                offered.map(({ id, name, amount }) => [
                  id,
                  `${name}, ${formatAmount(amount, currency)}`,
                ]),
              )}
            />
          )}
          <Button
            variant="secondary"
            className="basis-auto!"
            disabled={fields.length >= MOST_LINES}
            onClick={add}
          >
            <Plus size={16} aria-hidden /> Add line
          </Button>
        </div>
        <Totals
          currency={currency}
          parts={{ Subtotal: discount + tax > 0 ? subtotal : 0, Discount: -discount, Tax: tax }}
          label="Total"
          amount={total}
        />
      </div>
    </>
  );
}
