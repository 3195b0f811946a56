import type { ReactNode } from 'react';
import { INVOICE_STATUSES, type InvoiceStatus } from '@core/care/invoices/invoice';
import { formatAmount, type Currency } from '@core/money/currency';
import { Badge, type Tone } from '@/components/ui/badge';
import type { Column } from '@/components/ui/table';

const TONES: Record<InvoiceStatus, Tone> = {
  draft: 'info',
  open: 'warning',
  paid: 'success',
  credited: 'neutral',
  void: 'neutral',
};

export function StatusBadge({ status }: { status: InvoiceStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{INVOICE_STATUSES[status]}</Badge>;
}

/** A null amount leaves its cell empty. */
export function amountColumn<Row>(
  header: string,
  currency: Currency,
  amountOf: (row: Row) => number | null,
  from?: Column<Row>['from'],
): Column<Row> {
  function cell(row: Row): ReactNode {
    const amount = amountOf(row);
    return amount !== null && formatAmount(amount, currency);
  }
  return { header, from, cell, isFigure: true };
}

interface TotalsProps {
  currency: Currency;
  /** Those that are 0 are left out. */
  parts: Record<string, number>;
  label: string;
  amount: number;
}

export function Totals({ currency, parts, label, amount }: TotalsProps): ReactNode {
  return (
    <dl className="ml-auto w-full max-w-64 space-y-1 tabular-nums *:flex *:justify-between *:gap-4">
      {Object.entries(parts)
        .filter(([, value]) => value !== 0)
        .map(([name, value]) => (
          <div key={name}>
            <dt className="text-muted">{name}</dt>
            <dd>{formatAmount(value, currency)}</dd>
          </div>
        ))}
      <div className="text-base font-medium">
        <dt>{label}</dt>
        <dd>{formatAmount(amount, currency)}</dd>
      </div>
    </dl>
  );
}
