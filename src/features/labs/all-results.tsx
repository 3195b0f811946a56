import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { LabResult } from '@core/contract/labs';
import { getPatientBiomarkers } from '@core/labs/use-cases';
import { formatDate } from '@core/time/format';
import { describeAuthor } from '@/components/clinical/describe-author';
import { EmptyState } from '@/components/ui/empty-state';
import { DateFilter, FilterBar, SearchBox, SelectFilter } from '@/components/ui/filters';
import { Loaded } from '@/components/ui/loaded';
import { Pager } from '@/components/ui/pager';
import { RowLink } from '@/components/ui/row-link';
import { Table, type Column } from '@/components/ui/table';
import { useAddressFilters } from '@/platform/address-filters';
import { useRecord } from '@/platform/record';
import { useRead } from '@/platform/use-cases';
import { LabsWithheld, NoResults } from './no-results';
import { resultColumns } from './result-columns';

const STATUSES = {
  'out-of-range': 'Out of range',
  high: 'High',
  low: 'Low',
  normal: 'Normal',
  unknown: 'Not flagged',
};
const SORTS = { date: 'Collected', name: 'Test' };

export function AllResults(): ReactNode {
  const { patientId, pathTo } = useRecord();
  const filters = useAddressFilters();
  const [search, setSearch] = useState('');
  const narrowing = {
    search,
    status: filters.choice('status', STATUSES),
    dateFrom: filters.date('dateFrom'),
    dateTo: filters.date('dateTo'),
  };
  const order = {
    sortBy: filters.choice('sortBy', SORTS) ?? 'date',
    sortOrder: filters.order('desc'),
  };
  const results = useRead(
    getPatientBiomarkers,
    { patientId, page: filters.page, ...narrowing, ...order },
    { keepPrevious: true },
  );

  const columns: Column<LabResult>[] = [
    {
      header: 'Test',
      sortBy: 'name',
      cell: ({ id, name, date }) => (
        <>
          <RowLink to={pathTo(`/labs/trend/${id}`)}>{name}</RowLink>
          <p className="text-xs text-muted md:hidden">{formatDate(date)}</p>
        </>
      ),
    },
    ...resultColumns<LabResult>((result) => result),
    {
      header: 'Collected',
      sortBy: 'date',
      from: 'md',
      className: 'whitespace-nowrap',
      cell: ({ date }) => formatDate(date),
    },
    {
      header: 'Entered by',
      from: 'lg',
      className: 'text-muted',
      cell: ({ author }) => describeAuthor(author),
    },
  ];
  const nothing = Object.values(narrowing).some(Boolean) ? (
    <EmptyState icon={SearchX} title="No result matches">
      Check the spelling, or clear a filter.
    </EmptyState>
  ) : (
    <NoResults />
  );

  return (
    <>
      <FilterBar>
        <SearchBox
          label="Search tests"
          onSearch={(text) => {
            setSearch(text);
            filters.set({});
          }}
        />
        <DateFilter
          label="From"
          value={narrowing.dateFrom}
          onChange={(dateFrom) => filters.set({ dateFrom })}
        />
        <DateFilter
          label="To"
          value={narrowing.dateTo}
          onChange={(dateTo) => filters.set({ dateTo })}
        />
        <SelectFilter
          label="Flag"
          any="Any"
          options={STATUSES}
          value={narrowing.status}
          onChange={(status) => filters.set({ status })}
        />
      </FilterBar>
      <Loaded query={results}>
        {(page) => (
          <>
            {page.withheld ? <LabsWithheld /> : page.total === 0 && nothing}
            {page.total > 0 && (
              <Table
                label="All results"
                columns={columns}
                rows={page.data}
                rowKey={({ id }) => id}
                sorting={{ ...order, onSort: filters.set }}
              />
            )}
            <Pager of={page} onPage={(next) => filters.set({ page: next })} />
          </>
        )}
      </Loaded>
    </>
  );
}
