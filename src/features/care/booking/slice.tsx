import { CalendarCog, Hourglass } from 'lucide-react';
import { staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';

const SettingsPage = lazyScreen(
  async () => (await import('./settings/settings-page')).BookingSettingsPage,
);
const WaitingPage = lazyScreen(async () => (await import('./waiting-page')).WaitingPage);

/** The pages in `public/` need no login, and belong to the booking app. */
export const bookingSlice: Slice = {
  screens: [
    {
      path: 'visit-types',
      element: <SettingsPage />,
      shownTo: staffWith('manage-practice'),
    },
    { path: 'calendar/waiting', element: <WaitingPage />, shownTo: staffWith('view-appointments') },
  ],
  destinations: [
    {
      to: '/calendar/waiting',
      label: 'Waiting list',
      icon: Hourglass,
      shownTo: staffWith('view-appointments'),
    },
  ],
  settings: [
    {
      to: '/visit-types',
      label: 'Visit types and booking',
      detail: 'What can be booked online, and with how much notice',
      icon: CalendarCog,
      under: 'booking',
      shownTo: staffWith('manage-practice'),
      order: 10,
    },
  ],
};
