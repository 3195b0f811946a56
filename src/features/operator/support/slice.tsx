import { CircleHelp, LifeBuoy } from 'lucide-react';
import { anyone, everyoneActive, theOperator } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';

const HelpRoutes = lazyScreen(async () => (await import('./help-routes')).HelpRoutes);
const SupportCenterPage = lazyScreen(
  async () => (await import('./tickets/support-center-page')).SupportCenterPage,
);
const AnswerTicketPage = lazyScreen(
  async () => (await import('./tickets/answer-ticket-page')).AnswerTicketPage,
);

export const supportSlice: Slice = {
  screens: [
    { path: 'help/*', element: <HelpRoutes />, shownTo: anyone },
    { path: 'admin/tickets', element: <SupportCenterPage />, shownTo: theOperator },
    { path: 'admin/tickets/:ticketId', element: <AnswerTicketPage />, shownTo: theOperator },
  ],
  menu: [
    {
      to: '/admin/tickets',
      label: 'Support Center',
      icon: LifeBuoy,
      shownTo: theOperator,
      order: 40,
    },
    { to: '/help', label: 'Help Center', icon: CircleHelp, shownTo: anyone, order: 1000 },
  ],
  actions: [
    {
      label: 'Ask support',
      icon: LifeBuoy,
      shownTo: everyoneActive,
      opens: '/help/tickets/new',
      keywords: 'new ticket',
    },
  ],
};
