import { Plus, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { listTrials } from '@core/care/trials/use-cases';
import { useMayWrite } from '@/components/care/may-write';
import { EmptyState } from '@/components/ui/empty-state';
import { NotFound } from '@/components/ui/not-found';
import { Page } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { Settled } from '@/components/ui/settled';
import { useAddressFilters } from '@/hooks/address-filters';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';
import { DecideButton, TrialButton } from './trial-buttons';
import { OffersCard } from './trial-cards';
import { TrialItem } from './trial-item';
import { TrialPage } from './trial-page';

const TRIALS_A_PAGE = 5;

function TrialList(): ReactNode {
  const [{ patientId, isOwn, pathTo }, { page }] = [useRecord(), useAddressFilters()];
  const mayWrite = useMayWrite();
  const input = { patientId, page, pageSize: TRIALS_A_PAGE };
  const query = useRead(listTrials, input, { keepPrevious: true });
  const add = mayWrite && (
    <TrialButton variant="primary" size="regular">
      <Plus size={16} aria-hidden /> New trial
    </TrialButton>
  );
  const empty = (
    <EmptyState icon={TrendingUp} title="No trials">
      {isOwn
        ? 'When your clinician checks whether a treatment is working, and shares that with you, it appears here.'
        : 'A trial states what a treatment should change and by when. On that day, the chart says whether it did.'}
    </EmptyState>
  );
  return (
    <Page narrow title="Trials" actions={add}>
      <Settled>
        <OffersCard />
        <PagedList inCard query={query} empty={empty}>
          {({ data }) => (
            <ul className="divide-y">
              {data.map((trial) => (
                <TrialItem
                  key={trial.id}
                  trial={trial}
                  to={pathTo(`/trials/${trial.id}`)}
                  size="medium"
                  actions={
                    mayWrite &&
                    !trial.closed && <DecideButton patientId={patientId} trial={trial} />
                  }
                />
              ))}
            </ul>
          )}
        </PagedList>
      </Settled>
    </Page>
  );
}

export function TrialRoutes(): ReactNode {
  return (
    <Routes>
      <Route index element={<TrialList />} />
      <Route path=":trialId" element={<TrialPage />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
