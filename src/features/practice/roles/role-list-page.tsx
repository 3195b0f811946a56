import { Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { RIGHTS } from '@core/contract/rights';
import { ROLE_SORTS, type Role } from '@core/practice/roles/contract';
import { listRoles } from '@core/practice/roles/use-cases';
import { formatDayOf } from '@core/time/format';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { FilterBar, SearchBox, SelectFilter } from '@/components/ui/filters';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { RowLink } from '@/components/ui/row-link';
import { Table, type Column } from '@/components/ui/table';
import { useAddressFilters, useListSearch } from '@/hooks/address-filters';
import { useRead } from '@/hooks/use-cases';
import { RightsComparison } from './rights-comparison';

const HELD_BY = { true: 'Someone', false: 'Nobody' };

const COLUMNS: Column<Role>[] = [
  {
    header: 'Role',
    sortBy: 'name',
    cell: ({ id, name, description }) => (
      <>
        <RowLink to={`/roles/${id}`}>{name}</RowLink>
        <p className="wrap-anywhere text-muted">{description}</p>
      </>
    ),
  },
  {
    header: 'Rights',
    from: 'sm',
    className: 'whitespace-nowrap',
    cell: ({ rights }) => `${rights.length} of ${RIGHTS.length}`,
  },
  {
    header: 'People',
    endOnPhone: true,
    className: 'whitespace-nowrap max-sm:text-right',
    cell: ({ providerIds, invitationCount }) => (
      <>
        {providerIds.length}
        {invitationCount > 0 && <p className="text-muted">{invitationCount} invited</p>}
      </>
    ),
  },
  {
    header: 'Created',
    sortBy: 'createdOn',
    from: 'lg',
    className: 'whitespace-nowrap',
    cell: ({ createdOn }) => formatDayOf(createdOn),
  },
  {
    header: 'Updated',
    sortBy: 'updatedOn',
    from: 'md',
    className: 'whitespace-nowrap',
    cell: ({ updatedOn }) => formatDayOf(updatedOn),
  },
];

export function RoleListPage(): ReactNode {
  const filters = useAddressFilters();
  const [search, onSearch] = useListSearch();
  const hasUsers = filters.choice('hasUsers', HELD_BY);
  const [sortBy, sortOrder] = [
    filters.choice('sortBy', ROLE_SORTS) ?? 'name',
    filters.order('asc'),
  ];
  const roles = useRead(
    listRoles,
    { search, hasUsers, orderBy: sortBy, orderByDirection: sortOrder, page: filters.page },
    { keepPrevious: true },
  );
  return (
    <Page
      title="Roles"
      back={TO_SETTINGS}
      description="Everyone on the staff has one role, which decides what they can see and do."
      actions={
        <ButtonLink to="/roles/new">
          <Plus size={16} aria-hidden /> New role
        </ButtonLink>
      }
    >
      <div className="overflow-clip card">
        <FilterBar>
          <SearchBox label="Search roles" initial={search} onSearch={onSearch} />
          <SelectFilter
            label="Held by"
            any="Any"
            options={HELD_BY}
            value={hasUsers}
            onChange={(value) => filters.set({ hasUsers: value })}
          />
        </FilterBar>
        <PagedList
          query={roles}
          empty={
            <EmptyState icon={SearchX} title="No role matches">
              Check the spelling, or clear the filter.
            </EmptyState>
          }
        >
          {(page) => (
            <Table
              label="Roles"
              columns={COLUMNS}
              rows={page.data}
              rowKey={({ id }) => id}
              sorting={{ sortBy, sortOrder, onSort: filters.set }}
            />
          )}
        </PagedList>
      </div>
      {roles.data && <RightsComparison roles={roles.data.data} />}
    </Page>
  );
}
