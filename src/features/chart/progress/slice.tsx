import { getPreferences } from '@core/account/preferences/use-cases';
import { getChanges } from '@core/chart/progress/use-cases';
import { getCheckInStatus } from '@core/record/check-ins/use-cases';
import { chartReaders } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { ChangesCard } from './changes/changes-card';
import { chosenBaseline } from './changes/chosen-baseline';

const TimelinePage = lazyScreen(
  async () => (await import('./timeline/timeline-page')).TimelinePage,
);

export const progressSlice: Slice = {
  recordScreens: [{ path: 'timeline', element: <TimelinePage />, shownTo: chartReaders }],
  tabs: [
    { to: '/timeline', label: 'Timeline', under: 'timeline', shownTo: chartReaders, order: 10 },
  ],
  cards: [
    {
      element: <ChangesCard />,
      shownTo: chartReaders,
      at: { 'summary-changes': 10, 'beside-note': 10 },
      reads: ({ patientId, filters, today }) => [
        planRead(getChanges, { patientId, since: chosenBaseline(filters, today) }),
        planRead(getCheckInStatus, { patientId }),
        planRead(getPreferences, {}),
      ],
    },
  ],
};
