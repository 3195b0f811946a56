import { lazy, Suspense, type ReactNode } from 'react';
import { Link, Navigate, useParams } from 'react-router-dom';
import type { LabResult } from '@core/contract/labs';
import { getTrend } from '@core/labs/use-cases';
import { wholeMonthsBetween } from '@core/time/calendar-date';
import { formatAgo, formatDate } from '@core/time/format';
import { describeAuthor } from '@/components/clinical/describe-author';
import { describeRange, ResultFlag, ResultValue } from '@/components/clinical/result-parts';
import { Badge } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { Page } from '@/components/ui/page';
import { Segments } from '@/components/ui/segments';
import { PanelSpinner } from '@/components/ui/spinner';
import { Table, type Column } from '@/components/ui/table';
import { useAddressFilters } from '@/platform/address-filters';
import { useRecord } from '@/platform/record';
import { useToday } from '@/platform/today';
import { useRead } from '@/platform/use-cases';
import { LabsWithheld } from '../no-results';
import { NumberLine } from '../number-line';
import { resultColumns } from '../result-columns';
import type { Plotted } from './trend-options';

const TrendChart = lazy(async () => ({ default: (await import('./trend-chart')).TrendChart }));

const PERIODS = { '6m': '6 months', '1y': '1 year', '2y': '2 years', all: 'All' };
const MONTHS = { '6m': 6, '1y': 12, '2y': 24, all: Infinity };

function Latest({ result }: { result: LabResult }): ReactNode {
  const { isOwn } = useRecord();
  return (
    <section
      aria-label="Latest result"
      className="flex flex-wrap items-center gap-x-10 gap-y-3 card p-4 sm:px-6"
    >
      <div className="min-w-0 space-y-1">
        <p className="flex flex-wrap items-center gap-3 text-2xl">
          <ResultValue result={result} />
          <ResultFlag result={result} />
        </p>
        <p className="text-muted">
          {result.referenceRange && 'Range '}
          {describeRange(result)} · {formatDate(result.date)}, {formatAgo(result.date, useToday())}
        </p>
      </div>
      <div className="grow basis-64 empty:hidden">
        <NumberLine result={result} />
      </div>
      {isOwn && result.outOfRange && !result.critical && (
        <p className="basis-full text-muted">
          A result outside its range does not by itself mean that something is wrong. Your clinician
          can tell you what it means for you.
        </p>
      )}
    </section>
  );
}

function Results({ results }: { results: LabResult[] }): ReactNode {
  const { may, pathTo } = useRecord();
  const columns: Column<LabResult>[] = [
    {
      header: 'Collected',
      cell: ({ id, date, version, status, isOwn, importId }) => (
        <div className="flex flex-wrap items-center gap-x-2">
          <span className="whitespace-nowrap">{formatDate(date)}</span>
          {status === 'preliminary' && <Badge tone="warning">Preliminary</Badge>}
          {(version > 1 || status === 'corrected') && <Badge>Corrected</Badge>}
          {importId && (
            <Link
              to={pathTo(`/labs/files/${importId}`)}
              className="inline-flex min-h-8 items-center link"
            >
              Source<span className="sr-only"> of the result of {formatDate(date)}</span>
            </Link>
          )}
          {isOwn && may('write', 'labs') && (
            <ButtonLink to={pathTo(`/labs/edit/${id}`)} variant="quiet" size="small">
              Edit<span className="sr-only"> the result of {formatDate(date)}</span>
            </ButtonLink>
          )}
        </div>
      ),
    },
    ...resultColumns<LabResult>((result) => result),
    {
      header: 'Source',
      from: 'md',
      className: 'text-muted',
      cell: ({ lab, author }) => (
        <>
          {lab}
          <p className="text-xs">Entered by {describeAuthor(author)}</p>
        </>
      ),
    },
  ];
  return (
    <Table
      label="Results of this test"
      columns={columns}
      rows={results.toReversed()}
      rowKey={({ id }) => id}
    />
  );
}

function Trend({ results, withheld }: { results: LabResult[]; withheld: boolean }): ReactNode {
  const { pathTo } = useRecord();
  const filters = useAddressFilters();
  const today = useToday();
  const period = filters.choice('period', PERIODS) ?? 'all';
  const shown = results.filter(({ date }) => wholeMonthsBetween(date, today) < MONTHS[period]);
  const plotted = shown.filter((result): result is Plotted => result.number !== null);
  const latest = results.at(-1);
  if (!latest) return <Navigate to={pathTo('/labs')} replace />;

  const about = [latest.specimen, latest.loinc && `LOINC ${latest.loinc}`]
    .filter(Boolean)
    .join(' · ');
  return (
    <Page
      title={latest.name}
      description={about}
      back={{ to: pathTo('/labs'), label: 'Lab results' }}
    >
      <Latest result={latest} />
      <Card flush title="Over time">
        {withheld && <LabsWithheld />}
        <div className="space-y-3 p-4 sm:px-6">
          <Segments
            label="Period"
            options={PERIODS}
            value={period}
            onChange={(next) => filters.set({ period: next })}
          />
          {shown.length === 0 && (
            <p className="py-6 text-center text-muted">No result in this period.</p>
          )}
          {plotted.length > 0 && (
            <Suspense fallback={<PanelSpinner />}>
              <TrendChart results={plotted} />
            </Suspense>
          )}
          {plotted.length < shown.length && (
            <p className="text-xs text-muted">
              Results that are not numbers are in the table only.
            </p>
          )}
        </div>
        {shown.length > 0 && <Results results={shown} />}
      </Card>
    </Page>
  );
}

export function TrendPage(): ReactNode {
  const { biomarkerId = '' } = useParams();
  const trend = useRead(getTrend, { patientId: useRecord().patientId, biomarkerId });
  return <Loaded query={trend}>{(loaded) => <Trend {...loaded} />}</Loaded>;
}
