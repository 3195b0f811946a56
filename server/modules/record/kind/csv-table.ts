import type { Author } from '@core/contract/shapes';
import { writeCsv, writeCsvRows } from '@core/files/csv';
import { FORMULA_BUT_NO_NUMBER } from '@core/files/formulas';

type Cell = string | number | null | undefined;

export type Columns<Row> = Record<string, (row: Row) => Cell>;

function cellsOf<Row>(rows: readonly Row[], columns: Columns<Row>): string[][] {
  return rows.map((row) => Object.values(columns).map((cell) => String(cell(row) ?? '')));
}

export function csvTable<Row>(rows: readonly Row[], columns: Columns<Row>): string {
  return writeCsv([Object.keys(columns), ...cellsOf(rows, columns)]);
}

/** For money: negative amounts stay numbers. */
export function csvOfAmounts<Row>(rows: readonly Row[], columns: Columns<Row>): string {
  return writeCsv([Object.keys(columns), ...cellsOf(rows, columns)], FORMULA_BUT_NO_NUMBER);
}

/** In pieces, each read only when the one before has been taken. */
export async function* longCsvTable<Row>(
  batches: AsyncIterable<Row[]>,
  columns: Columns<Row>,
): AsyncGenerator<string> {
  yield csvTable([], columns);
  for await (const batch of batches) yield writeCsvRows(cellsOf(batch, columns));
}

export function nameOf(author: Author | null): string {
  return [author?.name, author?.practiceName].filter(Boolean).join(', ');
}
