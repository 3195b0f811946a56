import type { ReactNode } from 'react';
import type { Run } from '@core/chart/move-in/contract';
import { BUSY, UNSTARTED } from '@core/chart/move-in/run';
import { discardMoveIn, startMoveIn, stopMoveIn, undoMoveIn } from '@core/chart/move-in/use-cases';
import { countOf } from '@core/time/format';
import { ActionButton } from '@/components/ui/action-button';
import { ButtonLink } from '@/components/ui/button';
import { ConfirmButton } from '@/components/ui/confirm';
import { StickyBar } from '@/components/ui/sticky-bar';
import { useLeave } from '@/hooks/onward';
import { useAction, useUseCase } from '@/hooks/use-cases';

export function StopButton({ run }: { run: Run }): ReactNode {
  const stop = useAction(stopMoveIn);
  return <ActionButton action={() => stop.mutateAsync({ moveInId: run.id })}>Stop</ActionButton>;
}

function UndoButton({ run: { id: moveInId, status } }: { run: Run }): ReactNode {
  const undo = useAction(undoMoveIn);
  return (
    <ConfirmButton
      question={{
        title: 'Undo this import?',
        description:
          'What it added is removed. Whatever has been changed or used since is kept, and the report lists it.',
        confirmLabel: 'Undo the import',
        destructive: true,
        onConfirm: () => undo.mutateAsync({ moveInId }),
      }}
    >
      {status === 'undone' ? 'Undo what was kept' : 'Undo'}
    </ConfirmButton>
  );
}

export function RunActions({ run, skip }: { run: Run; skip: number[] }): ReactNode {
  const { id: moveInId, status, version, source, counts } = run;
  const { added = 0, waiting = 0, kept = 0, dismissed = 0 } = counts;
  const [start, discard, leave] = [useAction(startMoveIn), useUseCase(discardMoveIn), useLeave()];
  const begin = (): Promise<unknown> => start.mutateAsync({ moveInId, body: { version, skip } });

  if (UNSTARTED.includes(status)) {
    const total = added + waiting - skip.length;
    const noun = source === 'documents' ? 'file' : source === 'patients' ? 'patient' : 'row';
    return (
      <StickyBar>
        <ActionButton
          variant="primary"
          disabled={status !== 'checked' || total === 0}
          action={begin}
        >
          Import {status === 'checked' && countOf(total, noun)}
        </ActionButton>
        <ActionButton
          action={() =>
            discard({ moveInId }).then(() => leave(`/practice/import?source=${source}`))
          }
        >
          Discard
        </ActionButton>
      </StickyBar>
    );
  }
  return (
    !BUSY.includes(status) && (
      <StickyBar>
        {status === 'stopped' ? (
          <ActionButton variant="primary" action={begin}>
            Go on
          </ActionButton>
        ) : (
          <ButtonLink to="/practice/import">Import another file</ButtonLink>
        )}
        {added + waiting + kept + dismissed > 0 && <UndoButton run={run} />}
      </StickyBar>
    )
  );
}
