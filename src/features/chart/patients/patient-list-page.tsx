import { Download, Mail, Plus, SearchX, SlidersHorizontal, Upload, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PATIENT_STATUSES } from '@core/chart/patients/chart';
import { exportPatients, queryPatients } from '@core/chart/patients/use-cases';
import { GENDERS } from '@core/people/gender';
import { ActionButton } from '@/components/ui/action-button';
import { Button, ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { DateFilter, FilterBar, SearchBox, SelectFilter } from '@/components/ui/filters';
import { Page } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { Settled } from '@/components/ui/settled';
import { useAddressFilters, useListSearch } from '@/hooks/address-filters';
import { download } from '@/hooks/download';
import { useRight } from '@/hooks/session';
import { useToday } from '@/hooks/today';
import { useRead, useUseCase } from '@/hooks/use-cases';
import { PatientRequests } from './patient-requests';
import { PatientTable } from './patient-table';
import { TagFilter, useChosenTag } from './tag-filter';

const SORTS = {
  lastName: 'Last name',
  firstName: 'First name',
  birthDate: 'Date of birth',
  createdAt: 'Date added',
};

export function PatientListPage(): ReactNode {
  const [filters, mayEdit, exportList, today] = [
    useAddressFilters(),
    useRight('edit-patients'),
    useUseCase(exportPatients),
    useToday(),
  ];
  const narrowing = {
    status: filters.choice('status', PATIENT_STATUSES),
    gender: filters.choice('gender', GENDERS),
    tag: useChosenTag(),
    birthDateFrom: filters.date('birthDateFrom'),
    birthDateTo: filters.date('birthDateTo'),
  };
  const inUse = Object.values(narrowing).filter(Boolean).length;
  const [search, onSearch] = useListSearch();
  const [showsFilters, setShowsFilters] = useState(inUse > 0);
  const order = {
    sortBy: filters.choice('sortBy', SORTS) ?? 'lastName',
    sortOrder: filters.order('asc'),
  };
  const query = { search, ...narrowing, ...order };
  const patients = useRead(
    queryPatients,
    { body: { ...query, page: filters.page } },
    { keepPrevious: true },
  );

  const actions = (
    <>
      {patients.data?.total !== 0 && (
        <ActionButton
          action={async () => download(await exportList({ body: query }), `patients-${today}.csv`)}
        >
          <Download size={16} aria-hidden className="max-sm:hidden" /> Export
        </ActionButton>
      )}
      {mayEdit && (
        <>
          <ButtonLink to="/practice/import" variant="secondary">
            <Upload size={16} aria-hidden className="max-sm:hidden" /> Import
          </ButtonLink>
          <ButtonLink to="/patients/invite" variant="secondary">
            <Mail size={16} aria-hidden className="max-sm:hidden" /> Invite many
          </ButtonLink>
          <ButtonLink to="/patients/new">
            <Plus size={16} aria-hidden /> Add patient
          </ButtonLink>
        </>
      )}
    </>
  );
  const nobody =
    search || inUse > 0 ? (
      <EmptyState icon={SearchX} title="Nobody matches">
        Check the spelling, or clear a filter.
      </EmptyState>
    ) : (
      <EmptyState icon={Users} title="No patients yet">
        Add a patient and invite them, or import the list that you already have.
      </EmptyState>
    );

  return (
    <Page title="Patients" actions={actions}>
      <Settled>
        <PatientRequests />
        <div className="overflow-clip card">
          <FilterBar>
            <SearchBox
              label="Search by name, email, phone or birth date"
              hint="Name, phone or DOB"
              initial={search}
              onSearch={onSearch}
            />
            <Button
              variant="secondary"
              aria-expanded={showsFilters}
              onClick={() => setShowsFilters(!showsFilters)}
            >
              <SlidersHorizontal size={16} aria-hidden />
              <span className="max-sm:sr-only">Filter and sort</span>
              {inUse > 0 && ` (${inUse})`}
            </Button>
          </FilterBar>
          {showsFilters && (
            <FilterBar>
              <SelectFilter
                label="Status"
                any="All but archived"
                options={PATIENT_STATUSES}
                value={narrowing.status}
                onChange={(status) => filters.set({ status })}
              />
              <SelectFilter
                label="Gender"
                any="Any"
                options={GENDERS}
                value={narrowing.gender}
                onChange={(gender) => filters.set({ gender })}
              />
              <TagFilter />
              <DateFilter
                label="Born from"
                value={narrowing.birthDateFrom}
                onChange={(birthDateFrom) => filters.set({ birthDateFrom })}
              />
              <DateFilter
                label="Born until"
                value={narrowing.birthDateTo}
                onChange={(birthDateTo) => filters.set({ birthDateTo })}
              />
              <SelectFilter
                label="Sort by"
                options={SORTS}
                value={order.sortBy}
                onChange={(sortBy) => filters.set({ sortBy })}
              />
              <SelectFilter
                label="Order"
                options={{ asc: 'Ascending', desc: 'Descending' }}
                value={order.sortOrder}
                onChange={(sortOrder) => filters.set({ sortOrder })}
              />
            </FilterBar>
          )}
          <PagedList query={patients} empty={nobody}>
            {(page) => (
              <PatientTable patients={page.data} sorting={{ ...order, onSort: filters.set }} />
            )}
          </PagedList>
        </div>
      </Settled>
    </Page>
  );
}
