import type { Heading } from '../entry';
import { labelIn, readLabels } from '../labels';
import { RANGE_LABEL } from './details';
import { readHeader, type PrintedHeader } from './header';
import type { PrintedLine } from './line';
import { readBareName, readLabelsAbove, readNameInParts } from './patient-block';
import { hasRange, readPrintedRow, type Row } from './row';
import { PAGE_NUMBER } from './vocabulary';

/** A line, and the part that it plays on its page. */
export interface Part {
  line: PrintedLine;
  /** A `joined` line has become part of a result that stands on another. */
  role: 'header' | 'labels' | 'row' | 'text' | 'joined';
  /** Of the table that it is in. */
  header: PrintedHeader | null;
  heading?: Heading;
  row?: Row;
  startsPage: boolean;
  /** In a page's header or footer, through which a table runs on. */
  isMargin: boolean;
}

const LINES_OF_A_FORM = 6;
const LINES_OF_A_FOOTER = 6;

function headingAt(lines: PrintedLine[], index: number): Heading | null {
  const [line, ...next] = lines.slice(index, index + LINES_OF_A_FORM);
  if (!line) return null;
  const isForm = line.cells.length > 1 && !/[:\d]/.test(line.text) && line.place !== null;
  const inline = isForm ? null : readLabels(line.cells.map(({ text }) => text));
  const above =
    readLabelsAbove(line, next) ?? (isForm ? readLabels(line.cells.map(({ text }) => text)) : null);
  const patientName =
    readNameInParts([line, ...next]) ?? readBareName(line, lines[index - 1], next[0]);
  if (!inline && !above && !patientName) return null;
  return { ...(patientName && { patientName }), ...above, ...inline };
}

function isLabelled({ name, entries: [{ value = '' }] }: Row): boolean {
  return labelIn(name) !== undefined || Object.keys(readLabels([name, value]) ?? {}).length > 0;
}

function startsPage(line: PrintedLine, before: PrintedLine | undefined): boolean {
  if (!before) return false;
  return line.place ? line.place.page !== before.place?.page : PAGE_NUMBER.test(before.text);
}

/** A page's header runs to its first table or result, and its footer is the number and what is around it. */
function markMargins(page: Part[], repeated: ReadonlySet<string>): void {
  const body = page.findIndex(({ role, row }) => role === 'header' || (row && hasRange(row)));
  if (page[body]?.role === 'header') for (const part of page.slice(0, body)) part.isMargin = true;
  const footer = page.slice(-LINES_OF_A_FOOTER);
  const lastRow = footer.findLastIndex(({ row }) => row);
  const number = footer.findIndex(({ line }, at) => at > lastRow && PAGE_NUMBER.test(line.text));
  footer.forEach((part, at) => {
    const isRepeated = at > lastRow && repeated.has(part.line.text);
    part.isMargin ||= isRepeated || (number !== -1 && at >= number);
  });
}

function pagesOf(parts: Part[]): Part[][] {
  const pages: Part[][] = [];
  for (const part of parts) {
    if (part.startsPage || pages.length === 0) pages.push([]);
    pages.at(-1)?.push(part);
  }
  return pages;
}

function isSentence(text: string): boolean {
  return text.split(' ').length > 4 && !RANGE_LABEL.test(text);
}

/** The sentences that stand at the foot of more than one page. */
function footersOf(pages: Part[][]): Set<string> {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const page of pages) {
    const texts = page.slice(-LINES_OF_A_FOOTER).map(({ line }) => line.text);
    for (const text of new Set(texts.filter(isSentence)))
      (seen.has(text) ? repeated : seen).add(text);
  }
  return repeated;
}

/** Says what each line is. A table's header holds until the next, from page to page. */
export function outline(lines: PrintedLine[]): Part[] {
  let header: PrintedHeader | null = null;
  let headerEnd = 0;
  const parts = lines.map((line, index): Part => {
    const common = { line, startsPage: startsPage(line, lines[index - 1]), isMargin: false };
    if (header && line.frame !== lines[index - 1]?.frame) header = { ...header, spans: null };
    const found = index < headerEnd ? null : readHeader(line, lines[index + 1]);
    if (found) [header, headerEnd] = [found, index + found.lineCount];
    if (index < headerEnd) return { ...common, header, role: found ? 'header' : 'joined' };

    const row = PAGE_NUMBER.test(line.text) ? null : readPrintedRow(line, header);
    if (row && !isLabelled(row)) return { ...common, header, role: 'row', row };
    const heading = headingAt(lines, index);
    return heading
      ? { ...common, header, role: 'labels', heading }
      : { ...common, header, role: 'text' };
  });
  const pages = pagesOf(parts);
  const repeated = footersOf(pages);
  for (const page of pages) markMargins(page, repeated);
  return parts;
}

/** The lines that run on from page to page: those that are in no margin, and no repeated header. */
export function bodyOf(parts: Part[]): Part[] {
  return parts.filter(({ role, isMargin, startsPage: isFirst }, index) => {
    const opensPage = role === 'header' && (isFirst || parts[index - 1]?.isMargin === true);
    return !isMargin && role !== 'joined' && !opensPage;
  });
}

/** Makes a line part of a row. */
export function join(row: Row, part: Part): void {
  row.lines.push(part.line);
  part.role = 'joined';
  delete part.row;
}
