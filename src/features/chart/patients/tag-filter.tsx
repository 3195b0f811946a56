import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { listTags } from '@core/chart/patients/desk-use-cases';
import { tag } from '@core/chart/patients/tags';
import { SelectFilter } from '@/components/ui/filters';
import { useAddressFilters } from '@/hooks/address-filters';
import { useRead } from '@/hooks/use-cases';

/** The tag in the address, if it is one. */
export function useChosenTag(): string | undefined {
  return tag.safeParse(useSearchParams()[0].get('tag')).data;
}

export function TagFilter(): ReactNode {
  const [chosen, filters] = [useChosenTag(), useAddressFilters()];
  const tags = [...(useRead(listTags, {}).data?.tags ?? []), ...(chosen ? [chosen] : [])];
  return (
    <SelectFilter
      label="Tag"
      any="Any"
      options={Object.fromEntries(tags.map((each) => [each, each]))}
      value={chosen}
      onChange={(next) => filters.set({ tag: next })}
    />
  );
}
