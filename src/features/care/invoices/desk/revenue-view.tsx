import { Receipt } from 'lucide-react';
import type { ReactNode } from 'react';
import { sumOf } from '@core/care/invoices/invoice';
import type { Revenue } from '@core/care/invoices/report-contract';
import { exportRevenue, getRevenue } from '@core/care/invoices/use-cases';
import { formatAmount } from '@core/money/currency';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { Table, type Column } from '@/components/ui/table';
import { useRead, useUseCase } from '@/hooks/use-cases';
import { amountColumn, Totals } from '../amounts';
import { describePeriod, PeriodBar, usePeriod } from './report-parts';

type Row = Revenue['rows'][number];

function Report(report: Revenue): ReactNode {
  const { currency, rows } = report;
  const columns: Column<Row>[] = [
    { header: 'Service', cell: ({ service }) => service, className: 'wrap-anywhere' },
    { header: 'Code', from: 'md', cell: ({ procedureCode }) => procedureCode },
    { header: 'Quantity', isFigure: true, cell: ({ quantity }) => quantity },
    amountColumn('Tax', currency, ({ tax }) => tax || null, 'sm'),
    amountColumn('Revenue', currency, ({ revenue }) => revenue),
  ];
  function groupOf({ providerName }: Row): string {
    const theirs = rows.filter((row) => row.providerName === providerName);
    return `${providerName ?? 'No provider'}: ${formatAmount(sumOf(theirs, 'revenue'), currency)}`;
  }
  const tax = sumOf(rows, 'tax');
  const parts = { Invoiced: tax === 0 ? 0 : sumOf(rows, 'total'), Tax: -tax };
  return (
    <>
      <p className="px-4 py-3 font-medium sm:px-6">
        {describePeriod(report)}{' '}
        <span className="font-normal text-muted">
          What was invoiced, less voids and credit notes, paid or not
        </span>
      </p>
      {rows.length === 0 ? (
        <EmptyState icon={Receipt} title="Nothing was invoiced" />
      ) : (
        <>
          <Table
            label="Revenue by provider and service"
            columns={columns}
            rows={rows}
            rowKey={(_, index) => index}
            groupOf={groupOf}
          />
          <div className="border-t p-4 sm:px-6">
            <Totals
              currency={currency}
              parts={parts}
              label="Revenue"
              amount={sumOf(rows, 'revenue')}
            />
          </div>
        </>
      )}
    </>
  );
}

export function RevenueView(): ReactNode {
  const [period, read] = [usePeriod(), useUseCase(exportRevenue)];
  const revenue = useRead(getRevenue, period, { keepPrevious: true });
  return (
    <>
      <PeriodBar shown={revenue.data} name="revenue" read={() => read(period)} />
      <Loaded query={revenue}>{(loaded) => <Report {...loaded} />}</Loaded>
    </>
  );
}
