import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { AGES, type Debtor } from '@core/care/invoices/report-contract';
import { exportOwed, listOwed } from '@core/care/invoices/use-cases';
import type { Currency } from '@core/money/currency';
import { codesOf } from '@core/rules/choice';
import { EmptyState } from '@/components/ui/empty-state';
import { FilterBar } from '@/components/ui/filters';
import { PagedList } from '@/components/ui/paged-list';
import { Table, type Column } from '@/components/ui/table';
import { useAddressFilters } from '@/hooks/address-filters';
import { useRead, useUseCase } from '@/hooks/use-cases';
import { amountColumn, Totals } from '../amounts';
import { CsvButton, PatientLink } from './report-parts';

function columnsIn(currency: Currency): Column<Debtor>[] {
  return [
    { header: 'Patient', cell: PatientLink },
    ...codesOf(AGES).map((age) =>
      amountColumn<Debtor>(AGES[age], currency, (row) => row[age] || null, 'md'),
    ),
    amountColumn('Credit', currency, ({ credit }) => -credit || null, 'md'),
    amountColumn('Balance', currency, ({ owed }) => owed),
  ];
}

export function OwedView(): ReactNode {
  const [{ page }, read] = [useAddressFilters(), useUseCase(exportOwed)];
  return (
    <PagedList
      query={useRead(listOwed, { page }, { keepPrevious: true })}
      empty={<EmptyState icon={CircleCheck} title="Nobody owes anything" />}
    >
      {({ data, currency, totals }) => (
        <>
          <FilterBar>
            <div className="w-64">
              <Totals
                currency={currency}
                parts={{
                  ...Object.fromEntries(codesOf(AGES).map((age) => [AGES[age], totals[age]])),
                  Credit: -totals.credit,
                }}
                label="Owed in all"
                amount={totals.owed}
              />
            </div>
            <CsvButton name="owed" read={() => read({})} />
          </FilterBar>
          <Table
            label="Owed by age"
            columns={columnsIn(currency)}
            rows={data}
            rowKey={({ patientId }) => patientId}
          />
        </>
      )}
    </PagedList>
  );
}
