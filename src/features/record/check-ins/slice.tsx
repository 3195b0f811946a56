import { Pencil } from 'lucide-react';
import { getCheckInStatus } from '@core/record/check-ins/use-cases';
import { thePatient } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { CheckInNotice } from './check-in-notice';

const CheckInPage = lazyScreen(async () => (await import('./check-in-page')).CheckInPage);

export const checkInsSlice: Slice = {
  recordScreens: [
    { path: 'check-in', element: <CheckInPage />, shownTo: thePatient, title: 'Check in' },
  ],
  actions: [{ label: 'Check in', icon: Pencil, shownTo: thePatient, opens: '/check-in' }],
  cards: [
    {
      element: <CheckInNotice />,
      shownTo: thePatient,
      at: { 'home-top': 20 },
      reads: ({ patientId }) => [planRead(getCheckInStatus, { patientId })],
    },
  ],
};
