import { ShieldAlert } from 'lucide-react';
import { staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';

const RulesPage = lazyScreen(async () => (await import('./rules-page')).RulesPage);

const shownTo = staffWith('edit-charts');

export const regimenSlice: Slice = {
  screens: [{ path: 'interaction-rules', element: <RulesPage />, shownTo }],
  settings: [
    {
      to: '/interaction-rules',
      label: 'Interaction rules',
      detail: 'Your own warnings about medications and supplements',
      icon: ShieldAlert,
      under: 'charting',
      shownTo,
      order: 60,
    },
  ],
};
