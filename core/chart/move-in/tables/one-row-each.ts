import { BadRow } from '@core/chart/patients/list-cells';
import type { Cells } from './cells';
import { idIn } from './chart-row';

/** For a table in which a patient's id may stand only once. Every row is noted before any is checked. */
export interface OneRowEach<Field extends string> {
  note: (cells: Cells<Field>) => void;
  check: (cells: Cells<Field>) => void;
}

interface Seen {
  row: number;
  says: string;
  /** A row of the same id that says something else. */
  rival?: number;
}

/** Of rows that say the same, the first is taken. Of rivals none is, since the first is no likelier to be right. */
export function oneRowEach<Field extends string>(
  saysOf: (cells: Cells<Field | 'oldId'>) => string,
  advice: string,
): OneRowEach<Field | 'oldId'> {
  const byId = new Map<string, Seen>();
  return {
    note(cells) {
      const [id, says, row] = [idIn(cells), saysOf(cells), cells.row.number];
      const seen = byId.get(id);
      if (id && !seen) byId.set(id, { row, says });
      else if (seen && seen.says !== says) seen.rival ??= row;
    },
    check(cells) {
      const [id, row] = [idIn(cells), cells.row.number];
      const seen = byId.get(id);
      if (!seen || (seen.row === row && !seen.rival)) return;
      const other = `Row ${seen.row === row ? seen.rival : seen.row} has the id ${id} too`;
      throw new BadRow(seen.rival ? `${other}. ${advice}` : `${other}, and only that row is taken`);
    },
  };
}
