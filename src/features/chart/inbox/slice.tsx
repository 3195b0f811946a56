import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { countInbox } from '@core/chart/inbox/use-cases';
import { anyStaff } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { MenuCount, POLL_MS } from '@/components/ui/menu-count';
import { useRead } from '@/hooks/use-cases';
import { InboxCard } from './inbox-card';

const InboxPage = lazyScreen(async () => (await import('./inbox-page')).InboxPage);

function WaitingCount(): ReactNode {
  const { total, critical } =
    useRead(countInbox, {}, { refreshEveryMs: POLL_MS, aside: true }).data ?? {};
  const meaning = critical ? `waiting, ${critical} critical` : 'waiting';
  return <MenuCount count={total} meaning={meaning} isUrgent={Boolean(critical)} />;
}

export const inboxSlice: Slice = {
  screens: [{ path: 'inbox', element: <InboxPage />, shownTo: anyStaff }],
  cards: [{ element: <InboxCard />, shownTo: anyStaff, at: { 'dashboard-urgent': 5 } }],
  menu: [
    {
      to: '/inbox',
      label: 'Inbox',
      icon: Inbox,
      shownTo: anyStaff,
      order: 5,
      badge: <WaitingCount />,
    },
  ],
};
