import { Building2 } from 'lucide-react';
import { listCareLinks } from '@core/chart/sharing/use-cases';
import { inPerson } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { NotSharedNotice } from './not-shared-notice';

const SharingPage = lazyScreen(async () => (await import('./sharing-page')).SharingPage);

export const sharingSlice: Slice = {
  screens: [{ path: 'practices', element: <SharingPage />, shownTo: inPerson }],
  menu: [
    { to: '/practices', label: 'My practices', icon: Building2, shownTo: inPerson, order: 110 },
  ],
  cards: [
    {
      element: <NotSharedNotice />,
      shownTo: inPerson,
      at: { 'home-top': 10 },
      reads: () => [planRead(listCareLinks, {})],
    },
  ],
};
