import { GitMerge } from 'lucide-react';
import { staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';

const MergePage = lazyScreen(async () => (await import('./merge-page')).MergePage);
const MatchesPage = lazyScreen(async () => (await import('./matches-page')).MatchesPage);
const UndoPage = lazyScreen(async () => (await import('./undo-page')).UndoPage);

export const mergingSlice: Slice = {
  screens: [
    {
      path: 'booking-matches',
      element: <MatchesPage />,
      shownTo: staffWith('edit-patients'),
      title: 'Bookings to match',
    },
  ],
  recordScreens: [
    { path: 'merge', element: <MergePage />, shownTo: staffWith('edit-charts') },
    { path: 'merge/:mergeId', element: <UndoPage />, shownTo: staffWith('edit-charts') },
  ],
  destinations: [
    {
      to: '/booking-matches',
      label: 'Bookings to match',
      icon: GitMerge,
      shownTo: staffWith('edit-patients'),
    },
  ],
  chartActions: [
    {
      label: 'Merge charts',
      icon: GitMerge,
      shownTo: staffWith('edit-charts'),
      opens: ({ id }) => `/patients/${id}/merge`,
      keywords: 'duplicate',
    },
  ],
};
