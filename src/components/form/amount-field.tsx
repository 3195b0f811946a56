import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { Currency } from '@core/money/currency';
import { FieldFrame } from './field-frame';
import { wire } from './line-field';
import { useField, type FieldProps } from './use-field';

/** Holds the text as typed. Check it with `typedAmount`. */
export function AmountField<Values extends FieldValues>({
  currency,
  ...props
}: FieldProps<Values> & { currency: Currency }): ReactNode {
  const field = useField(props);
  return (
    <FieldFrame field={field}>
      <div className="flex items-center gap-2">
        <input
          {...wire(field)}
          inputMode="decimal"
          autoComplete="off"
          className="control w-32 min-w-0 tabular-nums"
        />
        <span className="text-muted">{currency}</span>
      </div>
    </FieldFrame>
  );
}
