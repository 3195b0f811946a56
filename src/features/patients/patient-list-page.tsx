import { Plus, SearchX, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PATIENT_STATUSES } from '@core/patients/chart';
import { queryPatients } from '@core/patients/use-cases';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { FilterBar, SearchBox, SelectFilter } from '@/components/ui/filters';
import { Loaded } from '@/components/ui/loaded';
import { Page } from '@/components/ui/page';
import { Pager } from '@/components/ui/pager';
import { useAddressFilters } from '@/platform/address-filters';
import { useRight } from '@/platform/session';
import { useRead } from '@/platform/use-cases';
import { PatientRequests } from './patient-requests';
import { PatientTable } from './patient-table';

const SORTS = {
  lastName: 'Last name',
  firstName: 'First name',
  birthDate: 'Date of birth',
  createdAt: 'Date added',
};

export function PatientListPage(): ReactNode {
  const filters = useAddressFilters();
  const [search, setSearch] = useState('');
  const status = filters.choice('status', PATIENT_STATUSES);
  const order = {
    sortBy: filters.choice('sortBy', SORTS) ?? 'lastName',
    sortOrder: filters.order('asc'),
  };
  const patients = useRead(
    queryPatients,
    { body: { search, status, page: filters.page, ...order } },
    { keepPrevious: true },
  );
  const add = useRight('edit-patients') && (
    <ButtonLink to="/patients/new">
      <Plus size={16} aria-hidden /> Add patient
    </ButtonLink>
  );

  const nobody =
    search || status ? (
      <EmptyState icon={SearchX} title="Nobody matches">
        Check the spelling, or clear a filter.
      </EmptyState>
    ) : (
      <EmptyState icon={Users} title="No patients yet">
        Add a patient, and invite them to fill in their health profile.
      </EmptyState>
    );
  return (
    <Page title="Patients" actions={add}>
      <PatientRequests />
      <div className="overflow-clip card">
        <FilterBar>
          <SearchBox
            label="Search by name, email, phone or birth date"
            onSearch={(text) => {
              setSearch(text);
              filters.set({});
            }}
          />
          <SelectFilter
            label="Status"
            any="Any"
            options={PATIENT_STATUSES}
            value={status}
            onChange={(value) => filters.set({ status: value })}
          />
        </FilterBar>
        <Loaded query={patients}>
          {(page) => (
            <>
              {page.total === 0 ? (
                nobody
              ) : (
                <PatientTable patients={page.data} sorting={{ ...order, onSort: filters.set }} />
              )}
              <Pager of={page} onPage={(next) => filters.set({ page: next })} />
            </>
          )}
        </Loaded>
      </div>
    </Page>
  );
}
