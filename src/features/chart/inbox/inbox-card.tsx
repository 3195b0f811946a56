import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { InboxCounts } from '@core/chart/inbox/contract';
import { countInbox } from '@core/chart/inbox/use-cases';
import { codesOf } from '@core/rules/choice';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { POLL_MS, shortCount } from '@/components/ui/menu-count';
import { useRead } from '@/hooks/use-cases';

const PARTS: Record<keyof InboxCounts['parts'], string> = {
  alerts: 'Alerts from forms',
  results: 'Patients with new results',
  messages: 'Unanswered messages',
  notes: 'Unsigned notes',
  tasks: 'Your tasks',
  orders: 'Overdue labs',
  trials: 'Trials to review',
  invitations: 'Invitations to release',
};

function Waiting({ counts: { total, parts } }: { counts: InboxCounts }): ReactNode {
  if (total === 0)
    return (
      <p className="flex gap-2 text-muted">
        <CircleCheck size={18} className="mt-px text-success" aria-hidden /> Nothing waits for you.
      </p>
    );
  return (
    <ul className="grid grid-cols-1 gap-x-6 gap-y-1.5 sm:grid-cols-2">
      {codesOf(PARTS)
        .filter((part) => parts[part])
        .map((part) => (
          <li key={part} className="flex justify-between gap-3 only:col-span-full">
            {PARTS[part]}{' '}
            <span className="font-medium tabular-nums">{shortCount(parts[part] ?? 0)}</span>
          </li>
        ))}
    </ul>
  );
}

export function InboxCard(): ReactNode {
  const query = useRead(countInbox, {}, { refreshEveryMs: POLL_MS, aside: true });
  const critical = query.data?.critical ?? 0;
  const action = (
    <>
      {critical > 0 && <Badge tone="danger">{critical} critical</Badge>}
      <Link to="/inbox" className="link">
        Open the inbox
      </Link>
    </>
  );
  return (
    <Card title="Inbox" action={action}>
      <Loaded query={query}>{(counts) => <Waiting counts={counts} />}</Loaded>
    </Card>
  );
}
