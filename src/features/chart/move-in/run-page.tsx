import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { Run } from '@core/chart/move-in/contract';
import { BUSY, RUN_STATUSES, UNSTARTED } from '@core/chart/move-in/run';
import { SOURCES } from '@core/chart/move-in/sources';
import { getMoveIn } from '@core/chart/move-in/use-cases';
import { countOf, formatInstant } from '@core/time/format';
import { ProgressCard } from '@/components/imports/progress-card';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { useRead } from '@/hooks/use-cases';
import { ReadingCards } from './reading-cards';
import { RowsCard } from './rows-card';
import { RunActions, StopButton } from './run-actions';
import { describeCounts } from './run-status';

// Each look is an entry in the audit log, so a long run is looked at less often.
const LOOK_EVERY_MS = { short: 700, long: 4000 };
const MANY_ROWS = 1000;

function Standing({ run }: { run: Run }): ReactNode {
  const { status, problem, progress, counts } = run;
  if (BUSY.includes(status))
    return (
      <ProgressCard
        label={RUN_STATUSES[status]}
        share={progress.total ? progress.done / progress.total : 0}
        action={status === 'importing' && <StopButton run={run} />}
      >
        You can leave this page, and go on working.
      </ProgressCard>
    );
  if (problem)
    return (
      <Notice
        tone="error"
        title={status === 'unreadable' ? 'This file could not be read' : 'It did not finish'}
      >
        {problem}
      </Notice>
    );
  if (status === 'uploading')
    return (
      <Notice tone="warning" title={RUN_STATUSES.uploading}>
        Unless it is on its way from another window, discard this and choose the file again.
      </Notice>
    );
  if (status === 'asking')
    return (
      <Notice tone="warning" title="The dry run needs your answer">
        {run.reading?.lacks.join(' ') || 'Answer the open questions below.'}
      </Notice>
    );
  if (status === 'checked')
    return (
      <Notice tone="info" title="This was a dry run. No chart has changed yet.">
        {describeCounts(run)}
      </Notice>
    );
  return (
    <Notice
      tone={status === 'stopped' || counts.waiting || counts.kept ? 'warning' : 'success'}
      title={RUN_STATUSES[status]}
    >
      {describeCounts(run)}
      {status === 'stopped' && (
        <p>
          The rest of the file, {(progress.total - progress.done).toLocaleString('en-US')} of{' '}
          {progress.total.toLocaleString('en-US')}, is not imported until you choose Go on.
        </p>
      )}
      {counts.waiting && (
        <p>{countOf(counts.waiting, 'file is', 'files are')} in no chart until you say whose.</p>
      )}
    </Notice>
  );
}

function RunView({ run }: { run: Run }): ReactNode {
  const { status, source, reading, version } = run;
  // A correction may make other rows of the same positions, so ticks last for one dry run.
  const [ticks, setTicks] = useState({ version, skip: [] as number[] });
  const skip = ticks.version === version ? ticks.skip : [];
  const facts = [
    SOURCES[source].label,
    reading?.layout && `recognised as ${reading.layout}`,
    `uploaded by ${run.authorName} on ${formatInstant(run.createdAt)}`,
  ];
  return (
    <Page
      title={run.fileName}
      description={facts.filter(Boolean).join(', ')}
      back={{ to: '/practice/import', label: 'Import' }}
    >
      {/* As high as the progress bar, so that a question stays in place while it is answered. */}
      <div className="grid min-h-26 grid-cols-1">
        <Standing run={run} />
      </div>
      {reading && UNSTARTED.includes(status) && <ReadingCards run={run} reading={reading} />}
      {!BUSY.includes(status) && Object.keys(run.counts).length > 0 && (
        <RowsCard
          key={version}
          run={run}
          skip={skip}
          onSkip={(next) => setTicks({ version, skip: next })}
        />
      )}
      <RunActions run={run} skip={skip} />
    </Page>
  );
}

export function RunPage(): ReactNode {
  const { moveInId = '' } = useParams();
  const [refreshEveryMs, setRefreshEveryMs] = useState<number>();
  const query = useRead(getMoveIn, { moveInId }, { refreshEveryMs });
  const { data } = query;
  const pace =
    data && BUSY.includes(data.status)
      ? LOOK_EVERY_MS[data.progress.total > MANY_ROWS ? 'long' : 'short']
      : undefined;
  if (pace !== refreshEveryMs) setRefreshEveryMs(pace);
  return <Loaded query={query}>{(run) => <RunView key={run.id} run={run} />}</Loaded>;
}
