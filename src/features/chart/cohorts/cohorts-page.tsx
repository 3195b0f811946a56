import type { ReactNode } from 'react';
import { search as searchRule, type Search } from '@core/chart/cohorts/criteria';
import { Card } from '@/components/ui/card';
import { Page } from '@/components/ui/page';
import { Settled } from '@/components/ui/settled';
import { useAddressFilters } from '@/hooks/address-filters';
import { CohortResults } from './cohort-results';
import { SaveButton, SavedSearches } from './saved-searches';
import { SearchBuilder } from './search-builder';

/** A search names no patient, so it may live in the address. One that was cut short there counts as none. */
function readSearch(text: string | undefined): Search {
  try {
    return searchRule.parse(JSON.parse(text ?? ''));
  } catch {
    return [];
  }
}

export function CohortsPage(): ReactNode {
  const filters = useAddressFilters();
  const search = readSearch(filters.text('search'));
  const choose = (next: Search): void =>
    filters.set({ search: next.length > 0 ? JSON.stringify(next) : undefined, view: undefined });
  return (
    <Page
      title="Cohorts"
      description="Find the patients who need something, and then write to them, invite them or make tasks."
    >
      <Settled>
        <div className="grid grid-cols-1 gap-4 sm:gap-6 lg:grid-cols-[2fr_1fr]">
          <Card title="Search" action={search.length > 0 && <SaveButton search={search} />}>
            <SearchBuilder search={search} onChange={choose} />
          </Card>
          <SavedSearches current={search} onChoose={choose} />
        </div>
        {/* By key, so that the last search's patients never stand under the next one's conditions. */}
        {search.length > 0 && <CohortResults key={JSON.stringify(search)} search={search} />}
      </Settled>
    </Page>
  );
}
