import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { UnitSystem } from '@core/account/preferences/unit-systems';
import { countDoses } from '@core/care/trials/adherence';
import type { Trial } from '@core/care/trials/contract';
import { describeAim } from '@core/care/trials/describe';
import { baselineFrom } from '@core/care/trials/periods';
import { showMeasure } from '@core/care/trials/shown-measure';
import { DECISIONS } from '@core/care/trials/trial';
import { getTrial } from '@core/care/trials/use-cases';
import { countOf, formatDate } from '@core/time/format';
import { useMayWrite } from '@/components/care/may-write';
import { VerdictBadge } from '@/components/care/verdict-badge';
import { WithUnits } from '@/components/clinical/with-units';
import { Card } from '@/components/ui/card';
import { Detail, Details } from '@/components/ui/details';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { PagedTable } from '@/components/ui/paged-table';
import type { Column } from '@/components/ui/table';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';
import { TrialPicture } from './picture/trial-picture';
import { LengthenBaseline, RemoveTrial, TrialActions } from './trial-actions';

interface Shown {
  trial: Trial;
  units: UnitSystem;
}

const PERIODS = { baseline: 'Baseline', onset: 'Onset, not counted', treatment: 'Treatment' };

function ReadingsTable({ trial: { readings, measure }, units }: Shown): ReactNode {
  if (readings.length === 0) return null;
  const columns: Column<Trial['readings'][number]>[] = [
    { header: 'Date', cell: ({ date }) => formatDate(date) },
    { header: measure.name, cell: showMeasure(measure, units).level },
    { header: 'Period', cell: ({ period }) => PERIODS[period] },
  ];
  return (
    <details className="overflow-clip card">
      <summary className="px-4 py-3 font-medium -outline-offset-2 sm:px-6">
        The readings as a table
      </summary>
      <PagedTable label="Readings" columns={columns} rows={readings.toReversed()} pageSize={20} />
    </details>
  );
}

function About({ trial }: { trial: Trial }): ReactNode {
  const { startedOn, reviewOn, baselineDays, onsetDays, medication, doses, orderId } = trial;
  const { pathTo, isOwn } = useRecord();
  const { taken, skipped } = countDoses(doses);
  return (
    <Card flush title="About this trial">
      <Details>
        <Detail label="Baseline">
          {countOf(baselineDays, 'day')}, from {formatDate(baselineFrom(trial))}
        </Detail>
        <Detail label="Treatment">
          {formatDate(startedOn)} to {formatDate(reviewOn)}
          {onsetDays > 0 && `, less an onset of ${countOf(onsetDays, 'day')}`}
        </Detail>
        {medication && (
          <Detail label="Doses">
            <Link to={pathTo('/intake/medication-statements')} className="link">
              {medication.name}
            </Link>
            : {doses.length > 0 ? `${taken} taken and ${skipped} skipped` : 'no log was kept'}
          </Detail>
        )}
        {orderId && (
          <Detail label="Retest">
            <Link to={pathTo('/orders')} className="link">
              See the order
            </Link>
          </Detail>
        )}
        <Detail label="Started by">
          {trial.authorName}
          {isOwn && `, ${trial.practiceName}`}
        </Detail>
      </Details>
    </Card>
  );
}

function WholeTrial({ trial, units }: Shown): ReactNode {
  const [{ pathTo }, mayWrite] = [useRecord(), useMayWrite()];
  const { title, closed } = trial;
  return (
    <Page
      narrow
      title={title}
      description={`Aim: ${describeAim(trial, units)}`}
      back={{ to: pathTo('/trials'), label: 'Trials' }}
      actions={mayWrite && <TrialActions trial={trial} />}
    >
      {closed && (
        <Notice tone="info" title={`Decision: ${DECISIONS[closed.decision].toLowerCase()}`}>
          {closed.comment && <p className="wrap-anywhere whitespace-pre-line">{closed.comment}</p>}
          <p className="text-muted">
            {closed.by} closed this trial on {formatDate(closed.on)}. It shows what was seen then.
          </p>
        </Notice>
      )}
      <Card title="Is it working?" action={<VerdictBadge trial={trial} />}>
        <TrialPicture trial={trial} size="large" />
        {mayWrite && <LengthenBaseline trial={trial} />}
        <p className="text-xs text-muted">
          This compares one person before and after. It cannot prove what caused a change.
        </p>
      </Card>
      <About trial={trial} />
      <ReadingsTable trial={trial} units={units} />
      {mayWrite && <RemoveTrial trial={trial} />}
    </Page>
  );
}

export function TrialPage(): ReactNode {
  const [{ trialId = '' }, { patientId }] = [useParams(), useRecord()];
  const query = useRead(getTrial, { patientId, trialId });
  return (
    <WithUnits>
      {(units) => (
        <Loaded query={query}>{(trial) => <WholeTrial trial={trial} units={units} />}</Loaded>
      )}
    </WithUnits>
  );
}
