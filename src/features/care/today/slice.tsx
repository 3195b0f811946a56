import { Bell, Printer } from 'lucide-react';
import { getSchedule } from '@core/care/today/use-cases';
import { inPerson, thePatient } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { TodayCard } from './today-card';

const RemindersPage = lazyScreen(async () => (await import('./reminders-page')).RemindersPage);

export const todaySlice: Slice = {
  screens: [{ path: 'reminders', element: <RemindersPage />, shownTo: inPerson }],
  destinations: [
    { to: '/print/schedule', label: 'Print my schedule', icon: Printer, shownTo: thePatient },
  ],
  settings: [
    {
      to: '/reminders',
      label: 'Reminders',
      detail: 'When you are reminded of what to take',
      icon: Bell,
      under: 'account',
      shownTo: inPerson,
      order: 25,
    },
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
