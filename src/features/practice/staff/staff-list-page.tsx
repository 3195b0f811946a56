import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { id } from '@core/contract/shapes';
import { listBranches } from '@core/practice/details/use-cases';
import { STAFF_SORTS, STAFF_STATUSES } from '@core/practice/staff/staff-list';
import { listPracticeUsers, listRoleChoices } from '@core/practice/staff/use-cases';
import { namesOf } from '@core/rules/choice';
import { EmptyState } from '@/components/ui/empty-state';
import { FilterBar, SearchBox, SelectFilter } from '@/components/ui/filters';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { Settled } from '@/components/ui/settled';
import { useAddressFilters, useListSearch } from '@/hooks/address-filters';
import { useRead } from '@/hooks/use-cases';
import { Invitations } from './invitations';
import { InviteButton } from './invite-button';
import { JoinRequests } from './join-requests';
import { StaffTable } from './staff-table';

export function StaffListPage(): ReactNode {
  const filters = useAddressFilters();
  const [search, onSearch] = useListSearch();
  const [roles, branches] = [useRead(listRoleChoices, {}), useRead(listBranches, {})];
  const chosen = {
    role: id.safeParse(filters.text('role')).data,
    branchId: id.safeParse(filters.text('branchId')).data,
    status: filters.choice('status', STAFF_STATUSES),
  };
  const order = {
    sortBy: filters.choice('sortBy', STAFF_SORTS) ?? 'name',
    sortOrder: filters.order('asc'),
  };
  const staff = useRead(
    listPracticeUsers,
    { search, ...chosen, ...order, page: filters.page },
    { keepPrevious: true },
  );
  return (
    <Page title="Staff" back={TO_SETTINGS} actions={<InviteButton />}>
      <Settled>
        <JoinRequests />
        <Invitations />
        <div className="overflow-clip card">
          <FilterBar>
            <SearchBox
              label="Search by name, email, phone or NPI"
              hint="Name, email or NPI"
              initial={search}
              onSearch={onSearch}
            />
            <SelectFilter
              label="Role"
              any="Any"
              options={namesOf(roles.data?.data)}
              value={chosen.role}
              onChange={(role) => filters.set({ role })}
            />
            <SelectFilter
              label="Branch"
              any="Any"
              options={namesOf(branches.data?.data)}
              value={chosen.branchId}
              onChange={(branchId) => filters.set({ branchId })}
            />
            <SelectFilter
              label="Status"
              any="Any"
              options={STAFF_STATUSES}
              value={chosen.status}
              onChange={(status) => filters.set({ status })}
            />
          </FilterBar>
          <PagedList
            query={staff}
            empty={
              <EmptyState icon={SearchX} title="Nobody matches">
                Check the spelling, or clear a filter.
              </EmptyState>
            }
          >
            {(page) => <StaffTable staff={page.data} sorting={{ ...order, onSort: filters.set }} />}
          </PagedList>
        </div>
      </Settled>
    </Page>
  );
}
