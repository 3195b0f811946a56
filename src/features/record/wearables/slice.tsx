import { Plus, Upload } from 'lucide-react';
import { chartReaders, thePatient } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { MetricChanges } from './metric-changes';

const MetricRoutes = lazyScreen(async () => (await import('./metric-routes')).MetricRoutes);

export function wearablesSlice(startReader: () => Worker): Slice {
  return {
    recordScreens: [
      {
        path: 'wearables/*',
        element: <MetricRoutes startReader={startReader} />,
        shownTo: chartReaders,
      },
    ],
    actions: [
      {
        label: 'Enter weight or blood pressure',
        icon: Plus,
        shownTo: thePatient,
        opens: '/wearables/new',
      },
      {
        label: 'Import from a wearable',
        icon: Upload,
        shownTo: thePatient,
        opens: '/wearables/import',
        keywords: 'upload',
      },
    ],
    cards: [{ element: <MetricChanges />, shownTo: chartReaders, at: { changes: 70 } }],
    tabs: [
      { to: '/wearables', label: 'Wearables', under: 'results', shownTo: chartReaders, order: 30 },
    ],
  };
}
