import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { offsetOf, type Page } from '@core/contract/paging';
import { Button } from './button';

export function Pager({
  of,
  onPage,
  unit,
  isCut,
}: {
  of: Page<unknown>;
  onPage: (page: number) => void;
  /** What is counted, where that is not the rows. */
  unit?: string;
  /** The counting stopped at the total. */
  isCut?: boolean;
}): ReactNode {
  const { page, total, totalPages, data } = of;
  if (totalPages <= 1 && page === 1) return null;
  const range = data.length > 0 ? `${offsetOf(of) + 1} to ${offsetOf(of) + data.length}` : 'None';
  return (
    <div className="flex items-center justify-between gap-4 border-t px-4 py-3 sm:px-6">
      <p className="text-muted" aria-live="polite">
        {range} of {total.toLocaleString('en-US')}
        {isCut && ' or more'}
        {unit && ` ${unit}`}
      </p>
      <div className="flex gap-2">
        <Button
          variant="secondary"
          size="small"
          disabled={page <= 1}
          onClick={() => onPage(Math.min(page - 1, totalPages))}
        >
          <ChevronLeft size={16} aria-hidden /> Previous
        </Button>
        <Button
          variant="secondary"
          size="small"
          disabled={page >= totalPages}
          onClick={() => onPage(page + 1)}
        >
          Next <ChevronRight size={16} aria-hidden />
        </Button>
      </div>
    </div>
  );
}
