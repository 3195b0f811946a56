import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { Segments } from '@/components/ui/segments';
import { useAddressFilters } from '@/hooks/address-filters';
import { OwedView } from './owed-view';
import { RevenueView } from './revenue-view';
import { TakingsView } from './takings-view';
import { UnbilledView } from './unbilled-view';

const VIEWS = { unbilled: 'To invoice', owed: 'Owed', takings: 'Takings', revenue: 'Revenue' };

const SHOWN = {
  unbilled: <UnbilledView />,
  owed: <OwedView />,
  takings: <TakingsView />,
  revenue: <RevenueView />,
};

export function DeskPage(): ReactNode {
  const { choice, set } = useAddressFilters();
  const view = choice('view', VIEWS) ?? 'unbilled';
  const fees = (
    <ButtonLink to="/fees" variant="secondary">
      Fees
    </ButtonLink>
  );
  return (
    <Page title="Patient billing" actions={fees}>
      <Segments
        label="View"
        options={VIEWS}
        value={view}
        onChange={(next) => set({ view: next })}
      />
      <div className="overflow-clip card">{SHOWN[view]}</div>
    </Page>
  );
}
