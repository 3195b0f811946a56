import { LayoutTemplate } from 'lucide-react';
import { chartReaders, staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';

const PlanRoutes = lazyScreen(async () => (await import('./plan-routes')).PlanRoutes);
const TemplateRoutes = lazyScreen(
  async () => (await import('./templates/template-routes')).TemplateRoutes,
);

export const plansSlice: Slice = {
  screens: [
    {
      path: 'templates/*',
      element: <TemplateRoutes />,
      shownTo: staffWith('edit-charts'),
    },
  ],
  recordScreens: [{ path: 'plan/*', element: <PlanRoutes />, shownTo: chartReaders }],
  tabs: [{ to: '/plan', label: 'Care plan', under: 'treatment', shownTo: chartReaders, order: 10 }],
  settings: [
    {
      to: '/templates',
      label: 'Templates',
      detail: 'Starting points for notes and care plans',
      icon: LayoutTemplate,
      under: 'charting',
      shownTo: staffWith('edit-charts'),
      order: 10,
    },
  ],
};
