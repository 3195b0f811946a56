import type { ReactNode } from 'react';
import { countOf } from '@core/time/format';
import { Badge } from '@/components/ui/badge';

export function FormsOwedBadge({ count }: { count: number }): ReactNode {
  return count > 0 && <Badge tone="warning">Owes {countOf(count, 'form')}</Badge>;
}
