import { MessageSquarePlus, MessagesSquare } from 'lucide-react';
import { patientOrStaffWith, staffWith, thePatient } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { UnansweredPart } from './unanswered-part';
import { UnreadBadge } from './unread-badge';

const InboxPage = lazyScreen(async () => (await import('./inbox-page')).InboxPage);
const MessageRoutes = lazyScreen(async () => (await import('./message-routes')).MessageRoutes);

const correspondents = patientOrStaffWith('messages');

export const messagesSlice: Slice = {
  screens: [{ path: 'messages', element: <InboxPage />, shownTo: staffWith('messages') }],
  recordScreens: [{ path: 'messages/*', element: <MessageRoutes />, shownTo: correspondents }],
  menu: [
    {
      to: '/messages',
      label: 'Messages',
      icon: MessagesSquare,
      shownTo: correspondents,
      order: 40,
      badge: <UnreadBadge />,
    },
  ],
  tabs: [
    {
      to: '/messages',
      label: 'Messages',
      under: 'messages',
      shownTo: staffWith('messages'),
      order: 10,
    },
  ],
  actions: [
    {
      label: 'New message',
      icon: MessageSquarePlus,
      shownTo: thePatient,
      opens: '/messages/new',
      keywords: 'write send',
    },
  ],
  chartActions: [
    {
      label: 'New message',
      icon: MessageSquarePlus,
      shownTo: staffWith('messages'),
      opens: ({ id }) => `/patients/${id}/messages/new`,
      keywords: 'write send',
    },
  ],
  cards: [{ element: <UnansweredPart />, shownTo: staffWith('messages'), at: { inbox: 20 } }],
};
