import { Download, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { AUDIT_KINDS, AUDIT_OUTCOMES, type AuditOutcome } from '@core/chart/audit/codes';
import type { LoggedEntry } from '@core/chart/audit/contract';
import { exportAuditLog, searchAuditLog } from '@core/chart/audit/use-cases';
import { addDays, type CalendarDate } from '@core/time/calendar-date';
import { formatInstant } from '@core/time/format';
import { ActionButton } from '@/components/ui/action-button';
import { Badge, type Tone } from '@/components/ui/badge';
import { EmptyState } from '@/components/ui/empty-state';
import { DateFilter, FilterBar, SearchBox, SelectFilter } from '@/components/ui/filters';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { Table, type Column } from '@/components/ui/table';
import { useAddressFilters, useListSearch } from '@/hooks/address-filters';
import { download } from '@/hooks/download';
import { useToday } from '@/hooks/today';
import { useRead, useUseCase } from '@/hooks/use-cases';

const TONES: Record<AuditOutcome, Tone | null> = {
  allowed: null,
  withheld: 'neutral',
  denied: 'danger',
  failed: 'warning',
};

function What({ entry }: { entry: LoggedEntry }): ReactNode {
  const { what, detail, outcome, patientId, patientName } = entry;
  const tone = TONES[outcome];
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-2">
        {what}
        {tone && <Badge tone={tone}>{AUDIT_OUTCOMES[outcome]}</Badge>}
      </p>
      {patientId && (
        <Link to={`/patients/${patientId}`} className="font-medium text-navy hover:underline">
          {patientName}
        </Link>
      )}
      {detail && !tone && <p className="text-muted">{detail}</p>}
    </>
  );
}

const COLUMNS: Column<LoggedEntry>[] = [
  {
    header: 'Who',
    className: 'w-2/5 align-top wrap-anywhere md:w-1/4',
    cell: ({ who, at, address }) => (
      <>
        <p className="font-medium">{who}</p>
        <p className="text-xs text-muted md:hidden">{formatInstant(at)}</p>
        <p className="text-xs text-muted md:hidden">{address}</p>
      </>
    ),
  },
  { header: 'What', className: 'align-top wrap-anywhere', cell: (entry) => <What entry={entry} /> },
  {
    header: 'When',
    from: 'md',
    className: 'w-48 align-top whitespace-nowrap',
    cell: ({ at }) => formatInstant(at),
  },
  {
    header: 'Address',
    from: 'md',
    className: 'align-top text-muted',
    cell: ({ address }) => address,
  },
];

function midnightOf(date: CalendarDate): string {
  return new Date(`${date}T00:00`).toISOString();
}

export function AuditLogPage(): ReactNode {
  const [filters, exportLog, today] = [useAddressFilters(), useUseCase(exportAuditLog), useToday()];
  const [search, onSearch] = useListSearch();
  const [upTo, setUpTo] = useState<string>();
  const [from, to] = [filters.date('from'), filters.date('to')];
  const filter = {
    search,
    kind: filters.choice('kind', AUDIT_KINDS),
    outcome: filters.choice('outcome', AUDIT_OUTCOMES),
    from: from && midnightOf(from),
    before: to && to < today ? midnightOf(addDays(to, 1)) : undefined,
  };
  const { page } = filters;
  const log = useRead(
    searchAuditLog,
    { body: { ...filter, page, pageSize: 50, upTo: page > 1 ? upTo : undefined } },
    { keepPrevious: true },
  );
  return (
    <Page
      title="Audit log"
      back={TO_SETTINGS}
      description="What your staff and API keys opened, changed or were refused. Nobody can edit it."
      actions={
        <ActionButton
          action={async () => download(await exportLog({ body: filter }), `audit-log-${today}.csv`)}
        >
          <Download size={16} aria-hidden /> Export CSV
        </ActionButton>
      }
    >
      <div className="overflow-clip card">
        <FilterBar>
          <SearchBox
            label="Search by staff, patient or address"
            hint="Name or address"
            initial={search}
            onSearch={onSearch}
          />
          <SelectFilter
            label="Kind"
            any="Any"
            options={AUDIT_KINDS}
            value={filter.kind}
            onChange={(kind) => filters.set({ kind })}
          />
          <SelectFilter
            label="Outcome"
            any="Any"
            options={AUDIT_OUTCOMES}
            value={filter.outcome}
            onChange={(outcome) => filters.set({ outcome })}
          />
          <DateFilter label="From" value={from} onChange={(date) => filters.set({ from: date })} />
          <DateFilter label="To" value={to} onChange={(date) => filters.set({ to: date })} />
        </FilterBar>
        <PagedList
          query={log}
          empty={
            <EmptyState icon={SearchX} title="No entry matches">
              Widen the dates, or clear a filter.
            </EmptyState>
          }
          onPage={(next) => {
            setUpTo(log.data?.upTo);
            filters.set({ page: next });
          }}
        >
          {({ data }) => (
            <Table label="Entries" columns={COLUMNS} rows={data} rowKey={({ id }) => id} />
          )}
        </PagedList>
      </div>
    </Page>
  );
}
