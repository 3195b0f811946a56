import type { ReactNode } from 'react';
import type { AwaitedTest } from '@core/care/awaited/contract';
import { describeDraw, isFallingDue } from '@core/care/awaited/due';
import { listAwaitedTests } from '@core/care/awaited/use-cases';
import { nameTests } from '@core/care/orders/progress';
import { groupBy } from '@core/record/labs/versions/copy';
import { DueBadge } from '@/components/care/due-badge';
import { Card } from '@/components/ui/card';
import { LinkList, LinkRow } from '@/components/ui/link-list';
import { Loaded } from '@/components/ui/loaded';
import { useRecord } from '@/hooks/record';
import { useToday } from '@/hooks/today';
import { useRead } from '@/hooks/use-cases';

interface AwaitedCardProps {
  title: string;
  isShown: (test: AwaitedTest) => boolean;
  /** Where an order's row leads, within the record. */
  screenOf?: (orderId: string) => string;
}

/** One row for each draw. It takes up no room while there is none. */
function AwaitedCard({ title, isShown, screenOf = () => '/orders' }: AwaitedCardProps): ReactNode {
  const { patientId, pathTo } = useRecord();
  const today = useToday();
  const query = useRead(listAwaitedTests, { patientId });
  const shown = query.data?.data.filter(isShown) ?? [];
  if (shown.length === 0 && !query.isError) return null;
  const draws = [...groupBy(shown, ({ orderId, dueOn }) => [orderId ?? dueOn])];
  return (
    <Card flush title={title}>
      <Loaded query={query}>
        {() => (
          <LinkList>
            {draws.map(([key, tests]) =>
              tests.slice(0, 1).map(({ orderId, dueOn, drawFrom }) => (
                <LinkRow
                  key={key}
                  to={pathTo(orderId ? screenOf(orderId) : '/plan')}
                  detail={
                    <span className="flex flex-wrap items-center gap-x-2 pt-0.5">
                      <DueBadge dueOn={dueOn} /> {orderId ? 'Ordered' : 'In the care plan'}
                      {drawFrom && drawFrom > today && (
                        <span className="font-medium text-ink">{describeDraw(drawFrom)}</span>
                      )}
                    </span>
                  }
                >
                  {nameTests(tests)}
                </LinkRow>
              )),
            )}
          </LinkList>
        )}
      </Loaded>
    </Card>
  );
}

export function AwaitedTestsCard(): ReactNode {
  return <AwaitedCard title="Awaited tests" isShown={() => true} />;
}

export function UnorderedTestsCard(): ReactNode {
  return <AwaitedCard title="Not ordered yet" isShown={({ orderId }) => orderId === null} />;
}

export function OrderedTestsCard(): ReactNode {
  return (
    <AwaitedCard
      title="Tests to have done"
      isShown={({ orderId }) => orderId !== null}
      screenOf={(orderId) => `/print/order/${orderId}`}
    />
  );
}

export function OwnDueLabsCard(): ReactNode {
  const today = useToday();
  return (
    <AwaitedCard
      title="Labs due"
      isShown={({ dueOn }) => isFallingDue({ dueOn, doneOn: null }, today)}
      screenOf={(orderId) => `/print/order/${orderId}`}
    />
  );
}
