import { Plus, Tags, X } from 'lucide-react';
import { type ReactNode } from 'react';
import { useFieldArray, useWatch, type Control } from 'react-hook-form';
import { lineOf, type Fee, type FeeList } from '@core/care/invoices/fee-contract';
import { BLANK_LINE, readLine, typeLine, type InvoiceForm } from '@core/care/invoices/forms';
import { MOST_LINES, priceLine, sumsOf } from '@core/care/invoices/invoice';
import { formatAmount } from '@core/money/currency';
import { countOf } from '@core/time/format';
import { NumberField, TextField } from '@/components/form/text-fields';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { Totals } from '../amounts';
import { ignoreSecondClick } from '../second-click';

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
            onClickCapture={ignoreSecondClick}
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
  const { currency } = fees;
  const offered = fees.data.filter(({ isRetired }) => !isRetired);
  const isFull = fields.length >= MOST_LINES;
  const lines = typed.flatMap((line) => readLine(line, currency) ?? []);
  const { subtotal, discount, tax, total } = sumsOf(lines.map(priceLine));

  function addFee(fee: Fee): void {
    const isUntouched = typed.length === 1 && !typed[0]?.description && !typed[0]?.price;
    if (isUntouched) remove(0);
    append(typeLine(lineOf(fee), currency), { shouldFocus: false });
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
        <div className="flex grow flex-wrap gap-2">
          {offered.length > 0 && (
            <Menu
              trigger={
                <Button variant="secondary" disabled={isFull}>
                  <Tags size={16} aria-hidden /> Add from fees
                </Button>
              }
            >
              {offered.map((fee) => (
                <MenuItem key={fee.id} icon={Plus} onSelect={() => addFee(fee)}>
                  <span className="min-w-0 grow py-1 wrap-anywhere">{fee.name}</span>{' '}
                  <span className="text-muted tabular-nums">
                    {formatAmount(fee.amount, currency)}
                  </span>
                </MenuItem>
              ))}
            </Menu>
          )}
          <Button variant="secondary" disabled={isFull} onClick={() => append(BLANK_LINE)}>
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
