import { Globe, Hourglass } from 'lucide-react';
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
      title: 'Visit types and booking',
    },
    { path: 'calendar/waiting', element: <WaitingPage />, shownTo: staffWith('view-appointments') },
  ],
  destinations: [
    {
      to: '/visit-types',
      label: 'Visit types and online booking',
      icon: Globe,
      shownTo: staffWith('manage-practice'),
    },
    {
      to: '/calendar/waiting',
      label: 'Waiting list',
      icon: Hourglass,
      shownTo: staffWith('view-appointments'),
    },
  ],
};
