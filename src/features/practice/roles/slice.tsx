import { Plus, ShieldCheck } from 'lucide-react';
import { staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';

const RoleRoutes = lazyScreen(async () => (await import('./role-routes')).RoleRoutes);

export const rolesSlice: Slice = {
  screens: [{ path: 'roles/*', element: <RoleRoutes />, shownTo: staffWith('manage-roles') }],
  settings: [
    {
      to: '/roles',
      label: 'Roles',
      detail: 'Who may see and do what',
      icon: ShieldCheck,
      under: 'practice',
      shownTo: staffWith('manage-roles'),
      order: 30,
    },
  ],
  actions: [
    { label: 'New role', icon: Plus, shownTo: staffWith('manage-roles'), opens: '/roles/new' },
  ],
};
