import { ListFilter } from 'lucide-react';
import { staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';

const CohortsPage = lazyScreen(async () => (await import('./cohorts-page')).CohortsPage);

const shownTo = staffWith('view-patients');

export const cohortsSlice: Slice = {
  screens: [{ path: 'cohorts', element: <CohortsPage />, shownTo }],
  menu: [{ to: '/cohorts', label: 'Cohorts', icon: ListFilter, shownTo, order: 22 }],
};
