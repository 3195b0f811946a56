import { Download, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { hasRight } from '@core/account/sessions/session';
import { ACTIONS, RIGHT_TO_ACT, type ActionKind } from '@core/chart/cohorts/actions';
import type { Cohort, Member } from '@core/chart/cohorts/contract';
import type { Search } from '@core/chart/cohorts/criteria';
import { exportCohort, findCohort } from '@core/chart/cohorts/use-cases';
import { codesOf } from '@core/rules/choice';
import { countOf, formatAge } from '@core/time/format';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Heading } from '@/components/ui/heading';
import { PagedList } from '@/components/ui/paged-list';
import { RowLink } from '@/components/ui/row-link';
import { Table, type Column } from '@/components/ui/table';
import { useAddressFilters } from '@/hooks/address-filters';
import { download } from '@/hooks/download';
import { useSession } from '@/hooks/session';
import { useToday } from '@/hooks/today';
import { useRead, useRefreshReads, useUseCase } from '@/hooks/use-cases';
import { ActionDialog } from './action-dialog';

function Members({ cohort: { data, columns } }: { cohort: Cohort }): ReactNode {
  const today = useToday();
  const patient: Column<Member> = {
    header: 'Patient',
    cell: ({ patientId, firstName, lastName, birthDate, facts }) => (
      <>
        <RowLink to={`/patients/${patientId}`}>
          {lastName}, {firstName}
        </RowLink>{' '}
        <span className="whitespace-nowrap text-muted">{formatAge(birthDate, today)}</span>
        {columns.map((heading, index) => (
          <p key={heading} className="wrap-anywhere text-muted lg:hidden">
            {heading}: <span className="text-ink">{facts[index]}</span>
          </p>
        ))}
      </>
    ),
  };
  const facts = columns.map((header, index): Column<Member> => ({
    header,
    from: 'lg',
    className: 'wrap-anywhere',
    cell: (member) => member.facts[index],
  }));
  return (
    <Table
      label="Patients"
      columns={[patient, ...facts]}
      rows={data}
      rowKey={({ patientId }) => patientId}
    />
  );
}

function Unjudged({
  cohort: { unjudged },
  onShow,
}: {
  cohort: Cohort;
  onShow: () => void;
}): ReactNode {
  return (
    <>
      {unjudged.withheld > 0 && (
        <p className="text-muted">
          {countOf(unjudged.withheld, 'more patient')} could not be judged, because something that
          this search asks about is withheld.
        </p>
      )}
      {unjudged.unclear > 0 && (
        <p className="text-muted">
          {countOf(unjudged.unclear, 'more patient')} could not be judged, because the latest result
          is a limit, is in words or has no known unit.{' '}
          <button type="button" className="link" onClick={onShow}>
            Show them
          </button>
        </p>
      )}
    </>
  );
}

export function CohortResults({ search }: { search: Search }): ReactNode {
  const [filters, { context }, today] = [useAddressFilters(), useSession(), useToday()];
  const [exportAll, refreshReads] = [useUseCase(exportCohort), useRefreshReads()];
  const [acting, setActing] = useState<ActionKind | null>(null);
  const view = filters.text('view') === 'unclear' ? 'unclear' : 'found';
  const query = useRead(
    findCohort,
    { body: { search, view, page: filters.page } },
    { keepPrevious: true },
  );
  const cohort = query.data;
  const nobody = (
    <EmptyState icon={SearchX} title="Nobody matches">
      Remove a condition, or widen one.
    </EmptyState>
  );
  return (
    <section aria-label="Results" className="overflow-clip card">
      {cohort && (
        <div className="space-y-2 border-b px-4 py-4 sm:px-6">
          <div className="flex flex-wrap items-center justify-between gap-3">
            <output>
              <Heading className="text-base font-medium">
                {countOf(cohort.total, 'patient')}
                {view === 'unclear' && ' whose result does not say'}
              </Heading>
            </output>
            {view === 'unclear' && (
              <Button
                variant="secondary"
                size="small"
                onClick={() => filters.set({ view: undefined })}
              >
                Back to those found
              </Button>
            )}
            {view === 'found' && cohort.total > 0 && (
              <div className="flex flex-wrap gap-2">
                {codesOf(ACTIONS)
                  .filter((kind) => hasRight(context, RIGHT_TO_ACT[kind]))
                  .map((kind) => (
                    <Button
                      key={kind}
                      variant="secondary"
                      size="small"
                      onClick={() => setActing(kind)}
                    >
                      {ACTIONS[kind]}
                    </Button>
                  ))}
                <ActionButton
                  size="small"
                  action={async () =>
                    download(await exportAll({ body: { search } }), `cohort-${today}.csv`)
                  }
                >
                  <Download size={16} aria-hidden /> Export
                </ActionButton>
              </div>
            )}
          </div>
          {view === 'found' && (
            <Unjudged cohort={cohort} onShow={() => filters.set({ view: 'unclear' })} />
          )}
        </div>
      )}
      <PagedList query={query} empty={nobody}>
        {(page) => <Members cohort={page} />}
      </PagedList>
      {acting && (
        <ActionDialog
          kind={acting}
          search={search}
          onClose={() => {
            setActing(null);
            // After the dialog has gone, or its list would be read, and logged, once more.
            setTimeout(() => void refreshReads());
          }}
        />
      )}
    </section>
  );
}
