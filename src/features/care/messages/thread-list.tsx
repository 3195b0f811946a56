import type { ReactNode } from 'react';
import type { Thread } from '@core/care/messages/contract';
import type { Page } from '@core/contract/paging';
import { formatInstant } from '@core/time/format';
import { Badge } from '@/components/ui/badge';
import { LinkList, LinkRow } from '@/components/ui/link-list';
import { Pager } from '@/components/ui/pager';
import { useAddressFilters } from '@/hooks/address-filters';

interface ThreadListProps {
  threads: Page<Thread>;
  linkTo: (thread: Thread) => string;
  /** Whom each is with, where the page does not say. */
  withWhom?: 'patientName' | 'practiceName';
  actionFor?: (thread: Thread) => ReactNode;
}

export function ThreadRows({ threads, linkTo, withWhom, actionFor }: ThreadListProps): ReactNode {
  return (
    <LinkList>
      {threads.data.map((thread) => {
        const { id, subject, lastMessageAt, unread, needsReply, assignee } = thread;
        const facts = [
          withWhom && thread[withWhom],
          formatInstant(lastMessageAt),
          thread.isKeptFromGuardians && 'Kept from guardians and carers',
          assignee && `Assigned to ${assignee.name}`,
        ];
        const trail =
          unread > 0 ? (
            <Badge tone="info">{unread} unread</Badge>
          ) : (
            needsReply && <Badge tone="warning">Needs a reply</Badge>
          );
        return (
          <LinkRow
            key={id}
            to={linkTo(thread)}
            detail={facts.filter(Boolean).join(' · ')}
            trail={trail}
            action={actionFor?.(thread)}
          >
            <span className={unread > 0 ? 'font-bold' : 'font-medium'}>{subject}</span>
          </LinkRow>
        );
      })}
    </LinkList>
  );
}

export function ThreadList(props: ThreadListProps): ReactNode {
  const { set } = useAddressFilters();
  return (
    <>
      <ThreadRows {...props} />
      <Pager of={props.threads} onPage={(page) => set({ page })} />
    </>
  );
}
