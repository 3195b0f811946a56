import Papa from 'papaparse';
import { FORMULA, guardInnerFormulas, hasInnerSign, withoutInnerGuards } from './formulas';
import { UnreadableFile } from './unreadable-file';

export const DELIMITERS = [',', ';', '\t', '|'];
export const ROWS_ABOVE_HEADER = 30;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export interface Table {
  header: string[];
  rows: Row[];
}

// Words of plain ASCII, as nearly every cell is.
const ALREADY_TIDY = /^(?![ '=])(?!.*(?: (?: |$)|;[ "]*'))[ -~]*$/;

export function tidy(cell: string): string {
  if (ALREADY_TIDY.test(cell)) return cell;
  const text = withoutInnerGuards(cell)
    // Terminal colours, other control characters and zero-width marks.
    .replace(/\p{Cc}\[[\d;]*m|[^\P{Cc}\s]|[\u200b\ufeff]/gu, '')
    .replace(/[！-～]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
  // Undoes the two ways in which a cell is forced to stay text: '+1… and ="02134".
  return text.startsWith("'") && FORMULA.test(text.slice(1))
    ? text.slice(1)
    : text.replace(/^="(.*)"$/, '$1');
}

/** Excel hides its own `sep=` line, so it is not counted as a row. */
export function withoutSeparatorLine(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/^"?sep=."?(?:\r\n?|\n)/i, '');
}

/** The delimiter and the row, among the first, under which `score` finds the best header. */
export function findHeader(
  start: string,
  score: (cells: string[]) => number,
): { delimiter: string; index: number; cells: string[] } | undefined {
  const text = start.replace(/\r\n?/g, '\n');
  return DELIMITERS.flatMap((delimiter) =>
    Papa.parse(text, { delimiter, newline: '\n', preview: ROWS_ABOVE_HEADER }).data.map(
      (cells, index) => ({ delimiter, index, cells, score: score(cells.map(tidy)) }),
    ),
  )
    .sort((a, b) => b.score - a.score)
    .find((each) => each.score > 0);
}

/** Splits on the delimiter under which `score` finds the best header. Null when it finds none. */
export function readCsvRows(
  content: string,
  score: (cells: string[]) => number,
): { rows: Row[]; headerIndex: number } | null {
  const text = withoutSeparatorLine(content).replace(/\r\n?/g, '\n');
  const best = findHeader(text, score);
  if (!best) return null;

  const { data, errors } = Papa.parse(text, { delimiter: best.delimiter, newline: '\n' });
  const unclosed = errors.find(({ code }) => code.endsWith('Quotes'));
  // Going on would fold the following rows into one cell, unseen.
  if (unclosed)
    throw new UnreadableFile(
      `Row ${(unclosed.row ?? 0) + 1} has a quotation mark that is not closed. Mend it and try again.`,
    );

  return {
    rows: data.map((cells, index) => ({ number: index + 1, cells: cells.map(tidy) })),
    headerIndex: best.index,
  };
}

/** Neither blank nor the header again. */
export function isDataRow(cells: string[], header: string[]): boolean {
  return cells.some(Boolean) && cells.join() !== header.join();
}

/** The table in a file as spreadsheets save it, with title rows above and blank rows between. */
export function readCsv(content: string, score: (cells: string[]) => number): Table | null {
  const found = readCsvRows(content, score);
  if (!found) return null;
  const [first, ...rest] = found.rows.slice(found.headerIndex);
  const header = first?.cells ?? [];
  return { header, rows: rest.filter(({ cells }) => isDataRow(cells, header)) };
}

/** With the byte order mark that Excel needs in order to read it as UTF-8. */
export function writeCsv(rows: string[][], formula = FORMULA): string {
  return `\ufeff${writeCsvRows(rows, formula)}`;
}

/** More rows for a file that `writeCsv` began. */
export function writeCsvRows(rows: string[][], formula = FORMULA): string {
  if (rows.length === 0) return '';
  const guarded = rows.map((cells) => cells.map(guardInnerFormulas));
  return `${Papa.unparse(guarded, { escapeFormulae: formula, quotes: hasInnerSign })}\r\n`;
}
