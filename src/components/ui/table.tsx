import { ArrowDown, ArrowUp } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { SortOrder } from '@core/contract/paging';
import { cn } from './class-names';

const CELL = 'px-2 first:pl-4 last:pr-4 sm:first:pl-6 sm:last:pr-6';
const SHOWN_FROM = { sm: 'max-sm:hidden', md: 'max-md:hidden', lg: 'max-lg:hidden' };

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** Left out on narrower screens, where another cell should say what matters of it. */
  from?: keyof typeof SHOWN_FROM;
  /** For a column of buttons, whose header only a screen reader needs. */
  actions?: true;
  endOnPhone?: true;
  /** For amounts, whose digits line up on the right. */
  isFigure?: true;
  sortBy?: string;
  className?: string;
}

export interface Sorting {
  sortBy: string;
  sortOrder: SortOrder;
  onSort: (sorting: { sortBy: string; sortOrder: SortOrder }) => void;
}

function Header<Row>({ column, sorting }: { column: Column<Row>; sorting?: Sorting }): ReactNode {
  const { header, sortBy, from, actions } = column;
  const order = sorting && sorting.sortBy === sortBy ? sorting.sortOrder : null;
  const Arrow = order === 'desc' ? ArrowDown : ArrowUp;
  return (
    <th
      scope="col"
      aria-sort={order ? `${order}ending` : undefined}
      className={cn(
        CELL,
        'h-10 font-medium',
        column.isFigure && 'text-right',
        column.endOnPhone && 'max-sm:pr-4 max-sm:text-right',
        from && SHOWN_FROM[from],
      )}
    >
      {sorting && sortBy ? (
        <button
          type="button"
          className="inline-flex min-h-8 items-center gap-1 text-left hover:text-ink"
          onClick={() => sorting.onSort({ sortBy, sortOrder: order === 'asc' ? 'desc' : 'asc' })}
        >
          {header}
          <Arrow size={14} className={cn(!order && 'opacity-25')} aria-hidden />
        </button>
      ) : (
        <span className={cn(actions && 'sr-only')}>{header}</span>
      )}
    </th>
  );
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row, index: number) => string | number;
  sorting?: Sorting;
  /** The heading over a run of rows, which must already stand together. */
  groupOf?: (row: Row) => string;
  /** What stands below a row, across all its columns. */
  under?: (row: Row) => ReactNode;
}

/** Sorting, filtering and paging are the server's, so this only lays rows out. */
export function Table<Row>({
  label,
  columns,
  rows,
  rowKey,
  sorting,
  groupOf,
  under,
}: TableProps<Row>): ReactNode {
  const groups = rows.map((row) => groupOf?.(row));
  const unders = rows.map((row) => under?.(row));
  return (
    <table aria-label={label} className="w-full text-left">
      <thead className="bg-canvas/60 text-xs text-muted">
        <tr>
          {columns.map((column) => (
            <Header key={column.header} column={column} sorting={sorting} />
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <Fragment key={rowKey(row, index)}>
            {groups[index] !== groups[index - 1] && (
              <tr className="border-t bg-canvas">
                <th colSpan={columns.length} className={cn(CELL, 'py-1.5 font-medium')}>
                  {groups[index]}
                </th>
              </tr>
            )}
            <tr className="relative break-inside-avoid border-t has-[[data-row-link]]:hover:bg-canvas/70">
              {columns.map(({ header, cell, from, actions, endOnPhone, isFigure, className }) => (
                <td
                  key={header}
                  className={cn(
                    CELL,
                    'py-2.5 print:py-1',
                    endOnPhone && 'max-sm:pr-4',
                    isFigure && 'text-right whitespace-nowrap tabular-nums',
                    from && SHOWN_FROM[from],
                    actions && 'w-px text-right whitespace-nowrap',
                    className,
                  )}
                >
                  {cell(row)}
                </td>
              ))}
            </tr>
            {Boolean(unders[index]) && (
              <tr>
                <td colSpan={columns.length} className="p-0">
                  {unders[index]}
                </td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
