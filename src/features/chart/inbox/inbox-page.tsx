import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { countInbox } from '@core/chart/inbox/use-cases';
import { codesOf } from '@core/rules/choice';
import { Cards, useCardsAt } from '@/components/slices/slices';
import { POLL_MS } from '@/components/ui/menu-count';
import { Page } from '@/components/ui/page';
import { Settled } from '@/components/ui/settled';
import { useRead } from '@/hooks/use-cases';

const QUEUES = {
  results: 'results to review',
  messages: 'unanswered messages',
  notes: 'unsigned notes',
  orders: 'overdue labs',
  trials: 'trials to review',
  invitations: 'invitations to release',
};

const COLUMN = 'min-w-0 space-y-4 sm:space-y-6';

/** An empty queue takes no card, and must still be told from one that is not shown. */
function EmptyQueues(): ReactNode {
  const parts = useRead(countInbox, {}, { refreshEveryMs: POLL_MS, aside: true }).data?.parts;
  const empty = codesOf(QUEUES).flatMap((part) => (parts?.[part] === 0 ? QUEUES[part] : []));
  if (empty.length === 0) return null;
  return (
    <p className="flex gap-2 card px-4 py-3 text-muted sm:px-6">
      <CircleCheck size={18} className="mt-px shrink-0 text-success" aria-hidden />
      No {new Intl.ListFormat('en-US', { type: 'disjunction' }).format(empty)}.
    </p>
  );
}

export function InboxPage(): ReactNode {
  // Someone who sees nothing clinical has only tasks.
  const hasQueues = useCardsAt('inbox').length > 0;
  return (
    <Page title="Inbox" narrow={!hasQueues}>
      <Settled>
        {hasQueues ? (
          <div className="grid grid-cols-1 items-start gap-4 sm:gap-6 lg:grid-cols-[5fr_4fr]">
            <div className={COLUMN}>
              <Cards at="inbox" />
              <EmptyQueues />
            </div>
            <div className={COLUMN}>
              <Cards at="inbox-side" />
            </div>
          </div>
        ) : (
          <Cards at="inbox-side" />
        )}
      </Settled>
    </Page>
  );
}
