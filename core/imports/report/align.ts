import { flagIn, isRange, looksLikeUnit, startsWithValue } from './cell-kinds';
import type { ColumnRole } from './columns';
import type { Line } from './entry';

export interface Header extends Line {
  roles: ColumnRole[];
}

const RESULT_ROLES: (ColumnRole | undefined)[] = ['value', 'previous', 'onDate'];

function fits(role: ColumnRole | undefined, text: string): boolean {
  if (RESULT_ROLES.includes(role)) return startsWithValue(text);
  return (
    (role === 'unit' && looksLikeUnit(text)) ||
    (role === 'range' && isRange(text)) ||
    (role === 'flag' && flagIn(text) !== undefined)
  );
}

function overlap([left, right]: [number, number], [start, end]: [number, number]): number {
  return Math.min(right, end) - Math.max(left, start);
}

/** Puts each cell under its heading. Null when one could as well be today's result as an earlier one. */
export function align(
  { cells, spans = [] }: Line,
  { roles, spans: headings = [] }: Header,
): string[] | null {
  const under = spans.map((span, index) => {
    const overlaps = headings.map((heading) => overlap(span, heading));
    // A long name runs on under the next heading, and still belongs where it starts.
    if (index === 0 && span[0] <= (headings[0]?.[1] ?? 0)) return 0;
    return Math.max(...overlaps) > 0 ? overlaps.indexOf(Math.max(...overlaps)) : null;
  });

  const aligned = roles.map(() => '');
  for (const [index, text] of cells.entries()) {
    let column = under[index] ?? null;
    if (column === null) {
      const left = headings.findLastIndex(([start]) => start <= (spans[index]?.[0] ?? 0));
      const beside = [left, left + 1].filter((each) => each >= 0 && each < roles.length);
      const free = beside.filter((each) => !under.includes(each) && aligned[each] === '');
      const fitting = free.filter((each) => fits(roles[each], text));
      if (cells.length === roles.length && beside.includes(index)) column = index;
      else if (fitting.length > 1 && fitting.every((each) => RESULT_ROLES.includes(roles[each])))
        return null;
      else column = fitting[0] ?? beside[0] ?? 0;
    }
    aligned[column] = `${aligned[column]} ${text}`.trim();
  }
  return aligned;
}
