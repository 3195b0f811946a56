import type { Treatment } from '@core/care/plans/plan';
import { readDirections, type Directions, type Written } from '@core/record/doses/directions';
import { readName, type Product } from '@core/record/drugs/read-name';

/** One thing that a patient takes, from the medication list or from a plan. */
export interface Item {
  medicationId: string | null;
  /** Its place in a plan, where the list lacks it and a tap may add it there. */
  toStart?: { planId: string; index: number };
  written: Written;
  product: Product;
  isSupplement: boolean;
  /** Null for what is not to be taken that day. */
  directions: Directions | null;
  notes: string[];
  warnings: string[];
}

export function toItem(
  medicationId: string | null,
  written: Written & Pick<Treatment, 'kind'>,
): Item {
  const [product, directions] = [readName(written.name), readDirections(written)];
  const isSupplement = product.isKnown
    ? product.substances.every(({ sort }) => sort === 'supplement')
    : written.kind === 'supplement';
  const item = {
    medicationId,
    written,
    product,
    isSupplement,
    directions,
    notes: [],
    warnings: [],
  };
  // Taking the weekly dose daily has killed people.
  const isDaily = 'count' in directions && !('weekdays' in directions && directions.weekdays);
  if (!isDaily || !product.substances.some(({ name }) => name === 'methotrexate')) return item;
  const warning = 'Methotrexate is usually taken on one day a week. Ask your practice first.';
  return { ...item, directions: { sort: 'unread' }, warnings: [warning] };
}
