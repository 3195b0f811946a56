import type { ReactNode } from 'react';
import { mayBeSaved } from '@core/client/errors';
import { countOf } from '@core/time/format';
import { ProgressCard } from '@/components/imports/progress-card';
import { Button, ButtonLink } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { errorCause } from '@/hooks/error-message';
import { useRecord } from '@/hooks/record';
import type { UploadJob, UploadState } from './use-upload';

export function Upload({
  job,
  tally,
  isRunning,
  isStopping,
  error,
  start,
  stop,
}: UploadState & { job: UploadJob }): ReactNode {
  const { pathTo } = useRecord();
  const sent = (tally?.added ?? 0) + (tally?.repeated ?? 0);
  const soFar = `${sent.toLocaleString('en-US')} of ${countOf(job.total, 'reading')}`;
  if (isRunning) {
    return (
      <ProgressCard
        label={`Saving ${job.fileName}`}
        share={sent / job.total}
        action={
          <Button variant="secondary" busy={isStopping} onClick={stop}>
            Stop
          </Button>
        }
      >
        {soFar}, the latest first. Keep this page open until it is done.
      </ProgressCard>
    );
  }
  return (
    <Notice
      tone={error ? 'error' : 'info'}
      title={error ? 'The import did not finish' : 'The import is stopped'}
    >
      <div className="space-y-3">
        {error && <p>{errorCause(error)}</p>}
        <p>
          {mayBeSaved(error)
            ? `Some or all of ${job.fileName} may be in the record.`
            : `The record has ${soFar} from ${job.fileName}.`}{' '}
          Continue now, or import the file again later: nothing is added twice. You can undo it
          under Imported files.
        </p>
        <div className="flex flex-wrap gap-2">
          <Button onClick={() => start(job)}>Continue</Button>
          <ButtonLink to={pathTo('/wearables/files')} variant="secondary">
            Imported files
          </ButtonLink>
        </div>
      </div>
    </Notice>
  );
}
