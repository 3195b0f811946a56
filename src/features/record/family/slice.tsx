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
      title: 'Settings',
    },
  ],
  recordScreens: [
    {
      path: 'family',
      element: <FamilyPage />,
      shownTo: patientOrStaffWith('view-patients'),
      title: 'Family and carers',
    },
  ],
  destinations: [{ to: '/family', label: 'Family and carers', icon: Users, shownTo: thePatient }],
  cards: [{ element: <FamilyCard />, shownTo: anyStaff, at: { details: 15 } }],
};
