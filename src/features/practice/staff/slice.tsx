import { UserCog } from 'lucide-react';
import { staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';

const StaffRoutes = lazyScreen(async () => (await import('./staff-routes')).StaffRoutes);

export const staffSlice: Slice = {
  screens: [{ path: 'staff/*', element: <StaffRoutes />, shownTo: staffWith('manage-staff') }],
  settings: [
    {
      to: '/staff',
      label: 'Staff',
      detail: 'Invitations, requests to join and access',
      icon: UserCog,
      under: 'practice',
      shownTo: staffWith('manage-staff'),
      order: 20,
    },
  ],
};
