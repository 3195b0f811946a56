import { TrendingUp } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { describeFiller, describeScore } from '@core/care/forms/describe';
import type { ResponseSummary } from '@core/care/forms/response-contract';
import { scoreIn, traceScores } from '@core/care/forms/trend';
import { getFormResponse, listFormResponses } from '@core/care/forms/use-cases';
import { LIMITS } from '@core/limits';
import { formatDate } from '@core/time/format';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { Page } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { RowLink } from '@/components/ui/row-link';
import { Table } from '@/components/ui/table';
import { useAddressFilters } from '@/hooks/address-filters';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';
import { ScorePlot } from './score-plot';

function Trend({
  responses,
  latest,
}: {
  responses: ResponseSummary[];
  latest: ResponseSummary;
}): ReactNode {
  const [{ patientId, pathTo }, filters] = [useRecord(), useAddressFilters()];
  const subscale = latest.subscales.find(
    ({ linkId }) => linkId === filters.text('subscale'),
  )?.linkId;
  const points = useMemo(
    () => traceScores(responses, latest.scoredAs, subscale),
    [responses, latest, subscale],
  );
  return (
    <Loaded query={useRead(getFormResponse, { patientId, responseId: latest.id })}>
      {({ definition }) => {
        const { bands = [] } =
          definition.items.find(({ linkId }) => linkId === subscale) ?? definition;
        return (
          <>
            <div className="space-y-3 p-4 sm:px-6">
              {latest.subscales.length > 0 && (
                <select
                  aria-label="Score to show"
                  value={subscale ?? ''}
                  onChange={({ target }) => filters.set({ subscale: target.value })}
                  className="control max-w-full"
                >
                  <option value="">Total</option>
                  {latest.subscales.map(({ linkId, name }) => (
                    <option key={linkId} value={linkId}>
                      {name}
                    </option>
                  ))}
                </select>
              )}
              {points.length > 0 && <ScorePlot points={points} bands={bands} />}
              {responses.some(({ scoredAs }) => scoredAs !== latest.scoredAs) && (
                <p className="text-muted">
                  Answers to a version that was scored differently are listed, and not drawn.
                </p>
              )}
            </div>
            <Table
              label="Scores"
              rows={responses}
              rowKey={({ id }) => id}
              columns={[
                {
                  header: 'Date',
                  cell: ({ id, date }) => (
                    <RowLink to={pathTo(`/forms/responses/${id}`)}>{formatDate(date)}</RowLink>
                  ),
                },
                { header: 'Score', cell: (each) => describeScore(scoreIn(each, subscale)) },
                { header: 'Version', cell: ({ formVersion }) => formVersion },
                {
                  header: 'Filled in by',
                  from: 'sm',
                  cell: ({ filledBy }) => describeFiller(filledBy),
                },
              ]}
            />
          </>
        );
      }}
    </Loaded>
  );
}

export function TrendPage(): ReactNode {
  const [{ patientId, pathTo }, { formId }, { page }] = [
    useRecord(),
    useParams(),
    useAddressFilters(),
  ];
  const query = useRead(listFormResponses, {
    patientId,
    formId,
    page,
    pageSize: LIMITS.maxPageSize,
  });
  return (
    <Page
      narrow
      title={query.data?.data[0]?.title ?? 'Scores'}
      description="Scores over time"
      back={{ to: pathTo('/forms'), label: 'Forms' }}
    >
      <PagedList
        inCard
        query={query}
        empty={<EmptyState icon={TrendingUp} title="No scores yet" />}
      >
        {({ data }) => data[0] && <Trend responses={data} latest={data[0]} />}
      </PagedList>
    </Page>
  );
}
