import { Printer } from 'lucide-react';
import { getSchedule } from '@core/care/today/use-cases';
import { thePatient } from '@/components/slices/audience';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { TodayCard } from './today-card';

export const todaySlice: Slice = {
  destinations: [
    { to: '/print/schedule', label: 'Print my schedule', icon: Printer, shownTo: thePatient },
  ],
  cards: [
    {
      element: <TodayCard />,
      shownTo: thePatient,
      at: { 'home-top': 5 },
      reads: ({ patientId }) => [planRead(getSchedule, { patientId })],
    },
  ],
};
