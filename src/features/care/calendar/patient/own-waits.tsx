import type { ReactNode } from 'react';
import { answerOwnOffer, removeOwnWait } from '@core/care/booking/use-cases';
import type { Wait } from '@core/care/booking/waiting-contract';
import { WaitRow } from '@/components/care/wait-row';
import { Card } from '@/components/ui/card';
import { useAction } from '@/hooks/use-cases';

export function OwnWaits({ waits }: { waits: Wait[] }): ReactNode {
  const [answer, remove] = [useAction(answerOwnOffer), useAction(removeOwnWait)];
  if (waits.length === 0) return null;
  return (
    <Card flush title="Waiting list" description="You get an email when a time comes free.">
      <ul className="divide-y">
        {waits.map((wait) => (
          <WaitRow
            key={wait.id}
            wait={wait}
            title={wait.practiceName}
            actions={{
              answer: (accept) => answer.mutateAsync({ waitId: wait.id, body: { accept } }),
              remove: () => remove.mutateAsync({ waitId: wait.id }),
            }}
          />
        ))}
      </ul>
    </Card>
  );
}
