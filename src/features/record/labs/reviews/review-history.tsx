import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Page } from '@core/contract/paging';
import type { LabReview } from '@core/record/labs/review-contract';
import { reopenLabReview } from '@core/record/labs/review-use-cases';
import { formatDate, formatInstant } from '@core/time/format';
import { ResultFlag, ResultValue } from '@/components/clinical/result-parts';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { EmptyState } from '@/components/ui/empty-state';
import { Pager } from '@/components/ui/pager';
import { Table, type Column } from '@/components/ui/table';
import { useAction } from '@/hooks/use-cases';

function Standing({ review }: { review: LabReview }): ReactNode {
  const { id: labReviewId, patientId, result, standing, reopenedBy, reopenedAt } = review;
  const reopen = useAction(reopenLabReview);
  if (standing === 'corrected') return <Badge tone="warning">Corrected since</Badge>;
  if (standing === 'withdrawn') return <Badge tone="danger">Withdrawn by the lab</Badge>;
  if (reopenedAt) {
    return (
      <p className="text-xs text-muted">
        Reopened by {reopenedBy}, {formatInstant(reopenedAt)}
      </p>
    );
  }
  return (
    <ActionButton
      variant="quiet"
      size="small"
      className="-mx-3"
      action={() => reopen.mutateAsync({ patientId, labReviewId })}
      done="Back in the queue"
    >
      Reopen
      <span className="sr-only">
        {result.name} of {formatDate(result.date)}
      </span>
    </ActionButton>
  );
}

interface ReviewHistoryProps {
  reviews: Page<LabReview>;
  onPage: (page: number) => void;
  /** Left out inside a chart, whose banner names the patient. */
  withPatients?: true;
  /** The counting stopped at the total. */
  isCut?: boolean;
}

export function ReviewHistory({
  reviews,
  onPage,
  withPatients,
  isCut,
}: ReviewHistoryProps): ReactNode {
  if (reviews.total === 0) {
    return (
      <EmptyState icon={History} title="Nothing has been reviewed yet">
        Each review is listed here, with who made it and when.
      </EmptyState>
    );
  }
  const columns: Column<LabReview>[] = [
    {
      header: 'Result, as reviewed',
      cell: ({ patientId, patientName, resultId, result, standing }) => (
        <>
          <p className="flex flex-wrap items-center gap-x-2">
            <Link
              to={`/patients/${patientId}/labs/${standing === 'withdrawn' ? 'history' : 'trend'}/${resultId}`}
              className="font-medium wrap-anywhere text-navy hover:underline"
            >
              {result.name}
            </Link>
            <ResultValue result={result} />
            <ResultFlag result={result} />
          </p>
          <p className="text-xs wrap-anywhere text-muted">
            {withPatients && `${patientName} · `}Collected {formatDate(result.date)}
          </p>
        </>
      ),
    },
    {
      header: 'Reviewed by',
      cell: (review) => (
        <>
          {review.reviewedBy}
          <p className="text-xs text-muted">{formatInstant(review.reviewedAt)}</p>
          <div className="md:hidden">
            <Standing review={review} />
          </div>
        </>
      ),
    },
    { header: 'Status', from: 'md', cell: (review) => <Standing review={review} /> },
  ];
  return (
    <>
      <Table label="Reviews" columns={columns} rows={reviews.data} rowKey={({ id }) => id} />
      <Pager of={reviews} onPage={onPage} isCut={isCut} />
    </>
  );
}
