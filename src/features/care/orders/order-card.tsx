import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { describeDraw } from '@core/care/awaited/due';
import type { Order } from '@core/care/orders/contract';
import { describeDiagnosis } from '@core/care/orders/order';
import { formatDate, formatDayOf } from '@core/time/format';
import { DueBadge } from '@/components/care/due-badge';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { useRecord } from '@/hooks/record';
import { MarkTest, OrderActions } from './order-actions';

export function OrderCard({ order }: { order: Order }): ReactNode {
  const { id, status, orderedOn, dueOn, tests, diagnoses, instructions, orderedBy, cancelled } =
    order;
  const { isOwn, pathTo } = useRecord();
  const requisition = status === 'open' && (
    <Link to={pathTo(`/print/order/${id}`)} className="link">
      Requisition<span className="sr-only"> of {formatDate(orderedOn)}</span>
    </Link>
  );
  const facts = [
    diagnoses.length > 0 && `For: ${diagnoses.map(describeDiagnosis).join('; ')}`,
    instructions && `Instructions: ${instructions}`,
    cancelled && `Cancelled by ${cancelled.by} on ${formatDayOf(cancelled.at)}`,
  ].filter(Boolean);
  return (
    <Card
      flush
      title={`Ordered ${formatDate(orderedOn)}`}
      detail={tests.map(({ name }) => name).join(', ')}
      description={`By ${orderedBy.name}${isOwn ? `, ${orderedBy.practiceName}` : ''}`}
      action={requisition}
    >
      <div className="space-y-3 px-4 py-3 wrap-anywhere sm:px-6">
        <ul className="space-y-1.5">
          {tests.map((test) => (
            <li key={test.name} className="flex min-h-8 flex-wrap items-center gap-x-2">
              <span className="min-w-0 grow basis-40 font-medium">
                {test.name}
                {test.markedBy && (
                  <span className="block text-xs font-normal text-muted">
                    Marked by {test.markedBy}
                  </span>
                )}
              </span>
              <MarkTest order={order} test={test} />
              {cancelled && !test.doneOn ? (
                <Badge>Cancelled</Badge>
              ) : (
                <DueBadge dueOn={dueOn} doneOn={test.doneOn} />
              )}
            </li>
          ))}
        </ul>
        {status === 'open' && order.drawFrom && (
          <p className="font-medium">{describeDraw(order.drawFrom)}</p>
        )}
        {facts.length > 0 && <p className="whitespace-pre-line text-muted">{facts.join('\n')}</p>}
      </div>
      <OrderActions order={order} />
    </Card>
  );
}
