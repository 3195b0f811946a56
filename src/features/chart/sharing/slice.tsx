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
  settings: [
    {
      to: '/practices',
      label: 'My practices',
      detail: 'Who your record is shared with',
      icon: Building2,
      under: 'sharing',
      shownTo: inPerson,
      order: 10,
    },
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
