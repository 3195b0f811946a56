import { LockKeyhole } from 'lucide-react';
import { anyone, everyoneActive, staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';

const SecurityPage = lazyScreen(async () => (await import('./security-page')).SecurityPage);

export const securitySlice: Slice = {
  screens: [
    { path: 'settings/security', element: <SecurityPage />, shownTo: anyone, title: 'Settings' },
  ],
  settings: [
    {
      to: '/settings/security',
      label: 'Security',
      detail: 'Two-step login, and where you are logged in',
      icon: LockKeyhole,
      under: 'account',
      shownTo: everyoneActive,
      order: 30,
    },
    {
      to: '/settings/security',
      label: 'Login rules',
      detail: 'Require two-step login, and log out idle staff',
      icon: LockKeyhole,
      under: 'data',
      shownTo: staffWith('manage-practice'),
      order: 10,
    },
  ],
};
