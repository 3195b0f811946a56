import { Banknote } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatZone } from '@core/care/calendar/format';
import { sumOf } from '@core/care/invoices/invoice';
import { METHODS } from '@core/care/invoices/ledger';
import type { Takings } from '@core/care/invoices/report-contract';
import { exportTakings, getTakings } from '@core/care/invoices/use-cases';
import { formatDate } from '@core/time/format';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { PagedTable } from '@/components/ui/paged-table';
import { Table, type Column } from '@/components/ui/table';
import { useRead, useUseCase } from '@/hooks/use-cases';
import { amountColumn, Totals } from '../amounts';
import { describePeriod, PatientLink, PeriodBar, usePeriod } from './report-parts';

function Report(takings: Takings): ReactNode {
  const { currency, methods, payments } = takings;
  const byMethod: Column<Takings['methods'][number]>[] = [
    { header: 'Method', cell: ({ method }) => METHODS[method] },
    amountColumn('Received', currency, ({ received }) => received),
    amountColumn('Refunded', currency, ({ refunded }) => refunded || null),
    amountColumn('Net', currency, ({ net }) => net),
  ];
  const byPayment: Column<Takings['payments'][number]>[] = [
    { header: 'Patient', cell: PatientLink },
    { header: 'Date', from: 'sm', cell: ({ date }) => formatDate(date) },
    { header: 'Method', cell: ({ method }) => METHODS[method] },
    { header: 'Recorded by', from: 'md', cell: ({ authorName }) => authorName },
    amountColumn('Amount', currency, ({ amount }) => amount),
  ];
  return (
    <>
      <p className="px-4 py-3 font-medium sm:px-6">
        {describePeriod(takings)}{' '}
        <span className="font-normal text-muted">{formatZone(takings.timeZone)}</span>
      </p>
      {payments.length === 0 ? (
        <EmptyState icon={Banknote} title="No payments or refunds" />
      ) : (
        <>
          <Table
            label="Takings by method"
            columns={byMethod}
            rows={methods}
            rowKey={({ method }) => method}
          />
          <div className="border-y p-4 sm:px-6">
            <Totals currency={currency} parts={{}} label="Takings" amount={sumOf(methods, 'net')} />
          </div>
          <PagedTable
            label="Payments and refunds"
            columns={byPayment}
            rows={payments}
            pageSize={20}
          />
        </>
      )}
    </>
  );
}

export function TakingsView(): ReactNode {
  const [period, read] = [usePeriod(), useUseCase(exportTakings)];
  const takings = useRead(getTakings, period, { keepPrevious: true });
  return (
    <>
      <PeriodBar shown={takings.data} name="takings" read={() => read(period)} />
      <Loaded query={takings}>{(loaded) => <Report {...loaded} />}</Loaded>
    </>
  );
}
