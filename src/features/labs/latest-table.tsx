import type { ReactNode } from 'react';
import type { LatestResult } from '@core/contract/labs';
import { getLatestResults } from '@core/labs/use-cases';
import { countOf, formatAgo, formatDate } from '@core/time/format';
import { Loaded } from '@/components/ui/loaded';
import { RowLink } from '@/components/ui/row-link';
import { Table, type Column } from '@/components/ui/table';
import { useRecord } from '@/platform/record';
import { useToday } from '@/platform/today';
import { useRead } from '@/platform/use-cases';
import { LabsWithheld, NoResults } from './no-results';
import { resultColumns } from './result-columns';
import { Sparkline } from './sparkline';

export function LatestTable(): ReactNode {
  const [{ patientId, pathTo }, today] = [useRecord(), useToday()];
  const columns: Column<LatestResult>[] = [
    {
      header: 'Test',
      cell: ({ latest }) => (
        <>
          <RowLink to={pathTo(`/labs/trend/${latest.id}`)}>{latest.name}</RowLink>
          <p className="text-xs text-muted md:hidden">{formatDate(latest.date)}</p>
        </>
      ),
    },
    ...resultColumns<LatestResult>(({ latest }) => latest),
    {
      header: 'Collected',
      from: 'md',
      className: 'whitespace-nowrap',
      cell: ({ latest }) => (
        <>
          {formatDate(latest.date)}
          <p className="text-xs text-muted">{formatAgo(latest.date, today)}</p>
        </>
      ),
    },
    {
      header: 'Trend',
      from: 'lg',
      cell: (marker) => (
        <span className="flex items-center gap-3 text-xs whitespace-nowrap text-muted">
          <Sparkline of={marker} />
          {countOf(marker.count, 'result')}
        </span>
      ),
    },
  ];
  return (
    <Loaded query={useRead(getLatestResults, { patientId })}>
      {({ markers, withheld }) => (
        <>
          {withheld ? <LabsWithheld /> : markers.length === 0 && <NoResults />}
          {markers.length > 0 && (
            <Table
              label="Latest result of each test"
              columns={columns}
              rows={markers}
              rowKey={({ latest }) => latest.id}
            />
          )}
        </>
      )}
    </Loaded>
  );
}
