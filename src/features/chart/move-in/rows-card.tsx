import { useState, type ReactNode } from 'react';
import type { RowQuery, Run, RunRow } from '@core/chart/move-in/contract';
import { UNSTARTED } from '@core/chart/move-in/run';
import { getMoveInReport, listMoveInRows } from '@core/chart/move-in/use-cases';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { PagedList } from '@/components/ui/paged-list';
import { Segments } from '@/components/ui/segments';
import { Table, type Column } from '@/components/ui/table';
import { useAddressFilters } from '@/hooks/address-filters';
import { download } from '@/hooks/download';
import { useRead, useUseCase } from '@/hooks/use-cases';
import { nameOfOutcome } from './run-status';
import { SettleDialog } from './settle-dialog';

type View = NonNullable<RowQuery['outcome']>;

/** What most needs a look comes first. */
const VIEWS: View[] = [
  'waiting',
  'kept',
  'left-out',
  'remarked',
  'added',
  'known',
  'dismissed',
  'removed',
];

interface RowsCardProps {
  run: Run;
  /** The positions that are unticked. */
  skip: number[];
  onSkip: (skip: number[]) => void;
}

function viewsOf(run: Run): Record<string, string> {
  return Object.fromEntries(
    VIEWS.flatMap((view) => {
      const count = view === 'remarked' ? run.remarked : run.counts[view];
      const name = view === 'remarked' ? 'With a remark' : nameOfOutcome(view, run);
      return count ? [[view, `${name} (${count.toLocaleString('en-US')})`]] : [];
    }),
  );
}

function Tick({ row, skip, onSkip }: Omit<RowsCardProps, 'run'> & { row: RunRow }): ReactNode {
  const { position, where } = row;
  return (
    <label className="flex min-h-6 items-center gap-2">
      <input
        type="checkbox"
        className="size-4 shrink-0 accent-navy"
        checked={!skip.includes(position)}
        onChange={({ target }) =>
          onSkip(target.checked ? skip.filter((each) => each !== position) : [...skip, position])
        }
      />
      <span className="sr-only">Add </span>
      {where}
    </label>
  );
}

export function RowsCard({ run, ...ticks }: RowsCardProps): ReactNode {
  const { id: moveInId, status } = run;
  const [filters, getReport, views] = [
    useAddressFilters(),
    useUseCase(getMoveInReport),
    viewsOf(run),
  ];
  const shown = VIEWS.filter((each) => each in views);
  const view = shown.find((each) => each === filters.text('show')) ?? shown[0] ?? 'added';
  const rows = useRead(
    listMoveInRows,
    { moveInId, outcome: view, page: filters.page },
    { keepPrevious: true, cache: 'never' },
  );
  const [settling, setSettling] = useState<RunRow>();

  const columns: Column<RunRow>[] = [
    {
      header: 'Where',
      className:
        run.source === 'documents'
          ? 'w-2/5 align-top wrap-anywhere'
          : 'w-28 align-top wrap-anywhere',
      cell: (row) =>
        status === 'checked' && row.outcome === 'added' ? <Tick row={row} {...ticks} /> : row.where,
    },
    {
      header: 'What',
      className: 'wrap-anywhere',
      cell: (row) => (
        <>
          {row.summary}
          {row.remarks.map((remark, index) => (
            <p
              key={index}
              className={['known', 'removed'].includes(row.outcome) ? 'text-muted' : 'text-warning'}
            >
              {remark}
            </p>
          ))}
          {['waiting', 'dismissed'].includes(row.outcome) && !UNSTARTED.includes(status) && (
            <Button
              variant="secondary"
              size="small"
              className="mt-2"
              onClick={() => setSettling(row)}
            >
              Say whose<span className="sr-only">: {row.where}</span>
            </Button>
          )}
        </>
      ),
    },
  ];

  return (
    <Card
      flush
      title="Report"
      action={
        <ActionButton
          size="small"
          action={async () => download(await getReport({ moveInId }), 'import-report.csv')}
        >
          Download as CSV
        </ActionButton>
      }
    >
      <div className="overflow-x-auto px-4 py-3 sm:px-6">
        <Segments<string>
          label="Rows to show"
          options={views}
          value={view}
          onChange={(show) => filters.set({ show })}
        />
      </div>
      <PagedList query={rows}>
        {({ data }) => (
          <Table label="Report" columns={columns} rows={data} rowKey={({ id }) => id} />
        )}
      </PagedList>
      {settling && (
        <SettleDialog moveInId={moveInId} row={settling} onClose={() => setSettling(undefined)} />
      )}
    </Card>
  );
}
