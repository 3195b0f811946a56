import { chartReaders } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';

const GeneticsRoutes = lazyScreen(async () => (await import('./genetics-routes')).GeneticsRoutes);

export const geneticsSlice: Slice = {
  recordScreens: [{ path: 'genetics/*', element: <GeneticsRoutes />, shownTo: chartReaders }],
  tabs: [
    { to: '/genetics', label: 'Genetics', under: 'results', shownTo: chartReaders, order: 40 },
  ],
};
