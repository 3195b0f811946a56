import { Bell, Printer } from 'lucide-react';
import { getSchedule } from '@core/care/today/use-cases';
import { inPerson, thePatient } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { TodayCard } from './today-card';

const RemindersPage = lazyScreen(async () => (await import('./reminders-page')).RemindersPage);

export const todaySlice: Slice = {
  screens: [
    { path: 'reminders', element: <RemindersPage />, shownTo: inPerson, title: 'Reminders' },
  ],
  destinations: [
    { to: '/reminders', label: 'Reminders', icon: Bell, shownTo: inPerson },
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
