import { Building2, KeyRound, Pencil } from 'lucide-react';
import { anyStaff, staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';

const PracticeRoutes = lazyScreen(async () => (await import('./practice-routes')).PracticeRoutes);
const ApiKeysPage = lazyScreen(async () => (await import('./api-keys-page')).ApiKeysPage);

export const practiceSlice: Slice = {
  screens: [
    { path: 'practice/*', element: <PracticeRoutes />, shownTo: anyStaff },
    {
      path: 'api-keys',
      element: <ApiKeysPage />,
      shownTo: staffWith('manage-practice'),
    },
  ],
  destinations: [
    {
      to: '/practice/edit',
      label: 'Edit the practice',
      icon: Pencil,
      shownTo: staffWith('manage-practice'),
    },
  ],
  settings: [
    {
      to: '/practice',
      label: 'Practice and branches',
      detail: 'Name, Practice ID, addresses and time zones',
      icon: Building2,
      under: 'practice',
      shownTo: anyStaff,
      order: 10,
    },
    {
      to: '/api-keys',
      label: 'API keys',
      detail: 'Let other software read your records',
      icon: KeyRound,
      under: 'data',
      shownTo: staffWith('manage-practice'),
      order: 40,
    },
  ],
};
