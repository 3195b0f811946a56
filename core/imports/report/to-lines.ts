import type { PlacedText, Sheet } from '../../ports/file-decoder';
import { readCsvRows, tidy } from '../../tables/csv';
import { scoreHeader } from './columns';
import type { Line } from './entry';

function hasText({ cells }: Line): boolean {
  // A rule of dashes under a header is no row.
  return cells.some((cell) => /[^\s\-=_:+|`]/.test(cell));
}

export function linesOfSheets(sheets: Sheet[]): Line[] {
  return sheets
    .flatMap(({ name, rows }) => {
      const width = Math.max(0, ...rows.slice(0, 1000).map(({ cells }) => cells.length));
      // A sheet stores no blank cells at a row's end, and they are not missing.
      return rows.map(({ number, cells }) => ({
        where: `${sheets.length > 1 ? `${name}, ` : ''}row ${number}`,
        cells: Array.from({ length: Math.max(width, cells.length) }, (_, index) =>
          tidy(cells[index] ?? ''),
        ),
      }));
    })
    .filter(hasText);
}

/** Null unless `score` finds a header under some delimiter. */
export function linesOfCsv(
  text: string,
  score: (cells: string[]) => number = scoreHeader,
): Line[] | null {
  return (
    readCsvRows(text, score)
      ?.rows.map(({ number, cells }) => ({ where: `row ${number}`, cells }))
      .filter(hasText) ?? null
  );
}

/** Two spaces or a tab end a cell. */
export function linesOfText(text: string): Line[] {
  return text
    .split(/\r\n?|\n/)
    .map((line, index): Line => {
      const expanded = line.replace(/[^\t]*\t/g, (run) =>
        run.slice(0, -1).padEnd((Math.floor(run.length / 8) + 1) * 8 + 2),
      );
      const runs = [...expanded.matchAll(/\S+(?:\s\S+)*/g)];
      return {
        where: `line ${index + 1}`,
        cells: runs.map(([run]) => tidy(run)),
        spans: runs.map((run) => [run.index, run.index + run[0].length]),
      };
    })
    .filter(hasText);
}

// As fractions of the font's size. A space is 0.25 to 0.3 in most fonts, and 0.6 in a typewriter's.
const SAME_LINE = 0.45;
const WORD_GAP = 0.12;
const CELL_GAP = 0.75;

function toLine(where: string, runs: PlacedText[]): Line {
  const line: Required<Line> = { where, cells: [], spans: [] };
  const tallest = Math.max(...runs.map(({ size }) => size));
  const baseline = runs.find(({ size }) => size === tallest)?.y ?? 0;
  for (const { text, x, y, width, size } of runs.toSorted((a, b) => a.x - b.x)) {
    const [last, span] = [line.cells.length - 1, line.spans.at(-1)];
    const gap = (x - (span?.[1] ?? -Infinity)) / size;
    const isRaised = size < tallest * 0.85 && y < baseline - size * 0.15;
    if (isRaised && gap < CELL_GAP) {
      // An exponent, as in 10³, or else a footnote's mark, which must not join the number before it.
      if (/(?:[x×/(\s]|^)10$|m$/.test(line.cells[last] ?? '') && /^\d+$/.test(text))
        line.cells[last] += `^${text}`;
      if (span) span[1] = x + width;
    } else if (span && gap < CELL_GAP) {
      // Some printers make text bold by drawing it twice.
      if (gap < -0.3 && line.cells[last]?.endsWith(text)) continue;
      line.cells[last] += (gap > WORD_GAP ? ' ' : '') + text;
      span[1] = x + width;
    } else {
      line.cells.push(text);
      line.spans.push([x, x + width]);
    }
  }
  return { ...line, cells: line.cells.map(tidy) };
}

export function linesOfPdf(pages: PlacedText[][]): Line[] {
  return pages
    .flatMap((page, pageIndex) => {
      const rows: PlacedText[][] = [];
      for (const run of page.toSorted((a, b) => a.y - b.y)) {
        const [row, above] = [rows.at(-1), rows.at(-1)?.at(-1)];
        if (row && above && run.y - above.y < Math.max(run.size, above.size) * SAME_LINE)
          row.push(run);
        else rows.push([run]);
      }
      return rows.map((runs, index) => toLine(`page ${pageIndex + 1}, line ${index + 1}`, runs));
    })
    .filter(hasText);
}
