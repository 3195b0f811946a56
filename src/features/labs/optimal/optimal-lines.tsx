import type { ReactNode } from 'react';
import type { ShownOptimalRange } from '@core/contract/labs';
import { describeBounds } from '@core/labs/optimal-range';
import { useRecord } from '@/platform/record';

/** Always says whose it is, so that it cannot be taken for the lab's. */
export function OptimalLines({ ranges }: { ranges: ShownOptimalRange[] }): ReactNode {
  const { isOwn } = useRecord();
  return ranges.map((range) => (
    <p key={range.id} className="text-xs font-normal text-navy">
      {isOwn ? range.practiceName : 'Practice'}’s optimal: {describeBounds(range)}
    </p>
  ));
}
