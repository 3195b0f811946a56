import type { ReactNode } from 'react';
import type { Trial } from '@core/care/trials/contract';
import { deleteTrial, reopenTrial, updateTrial } from '@core/care/trials/use-cases';
import { daysBetween } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import { ActionButton } from '@/components/ui/action-button';
import { ConfirmButton } from '@/components/ui/confirm';
import { useOnward } from '@/hooks/onward';
import { useRecord } from '@/hooks/record';
import { useAction, useRefreshReads, useUseCase } from '@/hooks/use-cases';
import { DecideButton, TrialButton } from './trial-buttons';

export function TrialActions({ trial }: { trial: Trial }): ReactNode {
  const { patientId } = useRecord();
  const [update, reopen] = [useAction(updateTrial), useAction(reopenTrial)];
  const { id: trialId, isShared, closed } = trial;
  const reopening = {
    title: 'Reopen this trial?',
    description:
      'The decision and what was seen then are dropped, and the verdict follows the data again. A signed note stays as it is.',
    confirmLabel: 'Reopen',
    onConfirm: () => reopen.mutateAsync({ patientId, trialId }),
  };
  return (
    <>
      <ActionButton
        action={() => update.mutateAsync({ patientId, trialId, body: { isShared: !isShared } })}
        done={isShared ? 'The patient no longer sees it' : 'Shared with the patient'}
      >
        {isShared ? (
          'Stop sharing'
        ) : (
          <span>
            Share<span className="max-sm:sr-only"> with the patient</span>
          </span>
        )}
      </ActionButton>
      {closed ? (
        <ConfirmButton question={reopening}>Reopen</ConfirmButton>
      ) : (
        <>
          <TrialButton trial={trial} size="regular">
            Change
          </TrialButton>
          <DecideButton patientId={patientId} trial={trial} variant="primary" size="regular" />
        </>
      )}
    </>
  );
}

/** An older result is not used until someone says that it still stood for the time of the start. */
export function LengthenBaseline({ trial }: { trial: Trial }): ReactNode {
  const [{ patientId }, update] = [useRecord(), useAction(updateTrial)];
  const { id: trialId, version, earlierReadingOn, startedOn, closed } = trial;
  if (!earlierReadingOn || closed) return null;
  const body = { baselineDays: daysBetween(earlierReadingOn, startedOn), version };
  return (
    <ActionButton size="small" action={() => update.mutateAsync({ patientId, trialId, body })}>
      Take the baseline back to {formatDate(earlierReadingOn)}
    </ActionButton>
  );
}

export function RemoveTrial({ trial: { id: trialId, orderId } }: { trial: Trial }): ReactNode {
  const { patientId, pathTo } = useRecord();
  const [remove, navigate, refreshReads] = [
    useUseCase(deleteTrial),
    useOnward(),
    useRefreshReads(),
  ];
  const question = {
    title: 'Remove this trial?',
    description: `Do this only if it was entered by mistake. It leaves the practice’s outcomes too.${orderId ? ' Its retest is cancelled, unless it has been done.' : ''}`,
    confirmLabel: 'Remove',
    destructive: true,
    async onConfirm() {
      await remove({ patientId, trialId });
      await navigate(pathTo('/trials'), { replace: true });
      await refreshReads();
    },
  };
  return <ConfirmButton question={question}>Remove as entered in error</ConfirmButton>;
}
