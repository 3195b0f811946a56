import { Users } from 'lucide-react';
import { anyStaff, patientOrStaffWith, staffWith, thePatient } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { FamilyCard } from './family-card';

const FamilyPage = lazyScreen(async () => (await import('./family-page')).FamilyPage);
const PolicyPage = lazyScreen(async () => (await import('./policy-page')).PolicyPage);

export const familySlice: Slice = {
  screens: [
    {
      path: 'settings/guardians',
      element: <PolicyPage />,
      shownTo: staffWith('manage-practice'),
    },
  ],
  recordScreens: [
    {
      path: 'family',
      element: <FamilyPage />,
      shownTo: patientOrStaffWith('view-patients'),
    },
  ],
  tabs: [
    {
      to: '/family',
      label: 'Family and carers',
      under: 'admin',
      shownTo: staffWith('view-patients'),
      order: 40,
      keywords: 'guardians',
    },
  ],
  settings: [
    {
      to: '/family',
      label: 'Family and carers',
      detail: 'Who acts for whom',
      icon: Users,
      under: 'sharing',
      shownTo: thePatient,
      order: 20,
    },
    {
      to: '/settings/guardians',
      label: 'Guardians',
      detail: 'The age at which a parent’s access ends',
      icon: Users,
      under: 'data',
      shownTo: staffWith('manage-practice'),
      order: 15,
    },
  ],
  cards: [{ element: <FamilyCard />, shownTo: anyStaff, at: { details: 15 } }],
};
