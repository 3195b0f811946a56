import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LOOK_BACKS } from '@core/care/invoices/report-contract';
import { listUnbilled } from '@core/care/invoices/use-cases';
import { formatAmount } from '@core/money/currency';
import { EmptyState } from '@/components/ui/empty-state';
import { FilterBar, SelectFilter } from '@/components/ui/filters';
import { PagedList } from '@/components/ui/paged-list';
import { useAddressFilters } from '@/hooks/address-filters';
import { useRead } from '@/hooks/use-cases';
import { StatusBadge } from '../amounts';
import { ProposalList } from '../proposal-list';

export function UnbilledView(): ReactNode {
  const { page, choice, set } = useAddressFilters();
  const within = choice('within', LOOK_BACKS) ?? 'month';
  return (
    <>
      <FilterBar>
        <SelectFilter
          label="Visits"
          options={LOOK_BACKS}
          value={within}
          onChange={(next) => set({ within: next })}
        />
      </FilterBar>
      <PagedList query={useRead(listUnbilled, { page, within }, { keepPrevious: true })}>
        {({ data, total, drafts, currency }) => (
          <>
            {drafts.map((draft) => (
              <p key={draft.id} className="border-b px-4 py-3 sm:px-6">
                <Link to={`/patients/${draft.patientId}/bills/${draft.id}`} className="link">
                  {draft.patientName}, {formatAmount(draft.total, currency)}
                </Link>{' '}
                <StatusBadge status="draft" />
              </p>
            ))}
            {total === 0 && (
              <EmptyState icon={CircleCheck} title="No visits to invoice">
                A visit appears here once it is marked Completed.
              </EmptyState>
            )}
            <ProposalList proposals={data} currency={currency} namesPatient />
          </>
        )}
      </PagedList>
    </>
  );
}
