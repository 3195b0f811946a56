import type { ReactNode } from 'react';
import { Outlet, Route, Routes } from 'react-router-dom';
import { LIMITS } from '@core/limits';
import { getReviewQueue, listLabReviews } from '@core/record/labs/review-use-cases';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { NotFound } from '@/components/ui/not-found';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { Pager } from '@/components/ui/pager';
import { Settled } from '@/components/ui/settled';
import { Tabs } from '@/components/ui/tabs';
import { useAddressFilters } from '@/hooks/address-filters';
import { useRead } from '@/hooks/use-cases';
import { OptimalRangesCard } from '../optimal/optimal-ranges-card';
import { ReviewHistory } from './review-history';
import { describeQueue, WaitingPatients } from './waiting-patients';

const TABS = [
  { to: '/lab-review', label: 'Queue' },
  { to: '/lab-review/history', label: 'History' },
];

const COUNTED_BY = 500;

function Queue(): ReactNode {
  const filters = useAddressFilters();
  const queue = useRead(getReviewQueue, { page: filters.page }, { keepPrevious: true });
  return (
    <Settled>
      <Card flush title="Most urgent first" description={queue.data && describeQueue(queue.data)}>
        <Loaded query={queue}>
          {(loaded) => (
            <>
              <WaitingPatients queue={loaded} detailed />
              <Pager of={loaded} unit="patients" onPage={(page) => filters.set({ page })} />
            </>
          )}
        </Loaded>
      </Card>
    </Settled>
  );
}

/** A large practice has millions of reviews, so they are counted only some way past the page. */
function countedFor(page: number): number {
  return Math.ceil((page * LIMITS.defaultPageSize + 1) / COUNTED_BY) * COUNTED_BY;
}

function History(): ReactNode {
  const filters = useAddressFilters();
  const countUpTo = countedFor(filters.page);
  const reviews = useRead(
    listLabReviews,
    { page: filters.page, countUpTo },
    { keepPrevious: true },
  );
  return (
    <Card flush title="Who reviewed what">
      <Loaded query={reviews}>
        {(loaded) => (
          <ReviewHistory
            reviews={loaded}
            withPatients
            isCut={loaded.total === countedFor(loaded.page)}
            onPage={(page) => filters.set({ page })}
          />
        )}
      </Loaded>
    </Card>
  );
}

export function ReviewRoutes(): ReactNode {
  const frame = (
    <Page title="Lab review">
      <Tabs label="Lab review" tabs={TABS} />
      <Outlet />
    </Page>
  );
  return (
    <Routes>
      <Route element={frame}>
        <Route index element={<Queue />} />
        <Route path="history" element={<History />} />
      </Route>
      <Route
        path="optimal-ranges"
        element={
          <Page title="Optimal ranges" back={TO_SETTINGS}>
            <OptimalRangesCard />
          </Page>
        }
      />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
