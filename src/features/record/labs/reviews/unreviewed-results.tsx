import { Check, MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { UnreviewedResult } from '@core/record/labs/review-contract';
import { markReviewed } from '@core/record/labs/review-use-cases';
import { countOf, formatDate } from '@core/time/format';
import { describeAuthor } from '@/components/clinical/describe-author';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Table, type Column } from '@/components/ui/table';
import { useRecord } from '@/hooks/record';
import { useAction, useRefreshReads } from '@/hooks/use-cases';
import { asWritten } from '../describe-change';
import { resultColumns } from '../result-columns';
import { useDoubtBadge } from '../versions/doubt-marks';

/** Sends the versions that are on screen, so that nothing which came in or changed since is signed. */
export function useMarkReviewed(): (seen: UnreviewedResult[]) => Promise<unknown> {
  const [{ patientId }, mark, refresh] = [useRecord(), useAction(markReviewed), useRefreshReads()];
  return async (seen) => {
    const results = seen.map(({ result: { id, version } }) => ({ id, version }));
    try {
      return await mark.mutateAsync({ patientId, body: { results } });
    } catch (error) {
      await refresh();
      throw error;
    }
  };
}

function Previous({ of: { previous } }: { of: UnreviewedResult }): ReactNode {
  return previous && `${asWritten(previous)}, ${formatDate(previous.date)}`;
}

interface DrawProps {
  date: string;
  rows: UnreviewedResult[];
  onComment: (rows: UnreviewedResult[]) => void;
}

/** The waiting results of one day of collection. */
export function Draw({ date, rows, onComment }: DrawProps): ReactNode {
  const [{ pathTo, isReadOnly }, mark, doubtBadge] = [
    useRecord(),
    useMarkReviewed(),
    useDoubtBadge(),
  ];
  const markOne = (row: UnreviewedResult): ReactNode => (
    <ActionButton
      variant="quiet"
      size="small"
      className="-mx-3 whitespace-nowrap"
      action={() => mark([row])}
      done="Marked as reviewed"
    >
      <Check size={16} aria-hidden /> Mark reviewed
      <span className="sr-only">: {row.result.name}</span>
    </ActionButton>
  );
  const columns: Column<UnreviewedResult>[] = [
    {
      header: 'Test',
      cell: (row) => (
        <>
          <p className="flex flex-wrap items-center gap-x-2">
            <Link
              to={pathTo(`/labs/trend/${row.result.id}`)}
              className="font-medium wrap-anywhere text-navy hover:underline"
            >
              {row.result.name}
            </Link>
            {row.result.status === 'preliminary' && <Badge tone="warning">Preliminary</Badge>}
            {row.isChangedSinceReview && <Badge tone="warning">Changed since review</Badge>}
            {doubtBadge(row.result.id)}
          </p>
          {row.previous && (
            <p className="text-xs text-muted lg:hidden">
              Was <Previous of={row} />
            </p>
          )}
          <div className="md:hidden">{markOne(row)}</div>
        </>
      ),
    },
    ...resultColumns<UnreviewedResult>(({ result }) => result),
    { header: 'Before', from: 'lg', className: 'text-muted', cell: (row) => <Previous of={row} /> },
    { header: 'Review', from: 'md', actions: true, cell: markOne },
  ];
  const authors = new Set(rows.map(({ result }) => describeAuthor(result.author)));
  return (
    <Card
      flush
      title={`Collected ${formatDate(date)}`}
      description={`Entered by ${[...authors].join(', ')}`}
      action={
        rows.length > 1 && (
          <ActionButton
            size="small"
            action={() => mark(rows)}
            done={`${countOf(rows.length, 'result')} marked as reviewed`}
          >
            <span>
              Mark these {rows.length}
              <span className="max-sm:sr-only"> reviewed</span>
            </span>
          </ActionButton>
        )
      }
    >
      <Table
        label={`Results of ${formatDate(date)} to review`}
        columns={columns}
        rows={rows}
        rowKey={({ result }) => result.id}
      />
      {!isReadOnly && (
        <div className="border-t px-1 py-1.5 sm:px-3">
          <Button variant="quiet" size="small" onClick={() => onComment(rows)}>
            <MessageSquareText size={16} aria-hidden /> Review with a comment to the patient
            <span className="sr-only">: {formatDate(date)}</span>
          </Button>
        </div>
      )}
    </Card>
  );
}
