import { getPreferences } from '@core/account/preferences/use-cases';
import { getVitals } from '@core/record/vitals/use-cases';
import { chartReaders, staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { SETS_READ, VitalsCard } from './vitals-card';

const VitalsPage = lazyScreen(async () => (await import('./vitals-page')).VitalsPage);
const VitalsTool = lazyScreen(async () => (await import('./vitals-editor')).VitalsTool);

export const vitalsSlice: Slice = {
  recordScreens: [{ path: 'vitals', element: <VitalsPage />, shownTo: chartReaders }],
  tabs: [
    {
      to: '/vitals',
      label: 'Vitals',
      under: 'results',
      shownTo: chartReaders,
      order: 20,
      keywords: 'weight blood pressure',
    },
  ],
  visitTools: [
    {
      label: 'Vitals',
      section: 'objective',
      element: <VitalsTool />,
      writes: 'wearables',
      shownTo: staffWith('edit-charts'),
      order: 20,
    },
  ],
  cards: [
    {
      element: <VitalsCard />,
      shownTo: chartReaders,
      at: { 'summary-main': 40 },
      reads: ({ patientId }) => [
        planRead(getVitals, { patientId, pageSize: SETS_READ }),
        planRead(getPreferences, {}),
      ],
    },
  ],
};
