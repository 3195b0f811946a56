import { findDateOrder, orderInHeadings } from '../../time/written-date';
import { assemble } from '../assemble';
import type { Preview, Question, ReadChoices, Subject } from '../preview';
import type { Header } from './align';
import { guessRoles, isReadable, scoreHeader, type ColumnRole } from './columns';
import { findDecimalMark } from './decimal-mark';
import type { Entry, Line } from './entry';
import { readLines } from './read-lines';
import { numbersOf, toResult, toSubject, type Spelling } from './to-result';

const LINES_ABOVE_HEADER = 30;

/** A bare "ID" that several tests share is no row's or test's, and may be a person's. */
function withPersonId(roles: ColumnRole[], { cells: headings }: Line, below: Line[]): ColumnRole[] {
  const column = headings.findIndex((heading) => /^id$/i.test(heading));
  if (column === -1 || roles.includes('patientId') || roles.includes('patientName')) return roles;
  const rows = below.map(({ cells }) => cells).filter((cells) => cells[column]);
  const countOf = (...columns: number[]): number =>
    new Set(rows.map((cells) => columns.map((index) => cells[index]).join())).size;
  const ids = countOf(column);
  return ids > 1 && countOf(column, roles.indexOf('name')) > ids
    ? roles.with(column, 'patientId')
    : roles;
}

/** The first row that reads as a header or, failing that, the first of the widest. */
function findHeader(lines: Line[], { columns }: ReadChoices): Header | undefined {
  const top = lines.slice(0, LINES_ABOVE_HEADER).filter(({ spans }) => !spans);
  const widthOf = ({ cells }: Line): number => cells.filter(Boolean).length;
  const widest = Math.max(...top.map(widthOf));
  const line =
    top.find(({ cells }) => scoreHeader(cells) > 0) ?? top.find((each) => widthOf(each) === widest);
  if (!line) return undefined;
  const guessed = withPersonId(guessRoles(line.cells), line, lines.slice(lines.indexOf(line) + 1));
  return { ...line, roles: guessed.map((role, index) => columns?.[index] ?? role) };
}

function settleSpelling(
  entries: Entry[],
  header: Header | undefined,
  choices: ReadChoices,
): Spelling & { blocking: Question[] } {
  const collected = entries.flatMap(({ date }) => date ?? []);
  const [ofResults, ofAll] = [
    findDateOrder(collected),
    findDateOrder([...collected, ...entries.flatMap(({ birthDate }) => birthDate ?? [])]),
  ];
  const dateOrder =
    'order' in ofAll
      ? ofAll.order
      : (choices.dateOrder ?? (header && orderInHeadings(header.cells)));
  const marks = findDecimalMark(entries.flatMap(numbersOf));
  const decimalMark = 'mark' in marks ? marks.mark : choices.decimalMark;

  const blocking: Question[] = [];
  if (!dateOrder && 'ambiguous' in ofResults) {
    blocking.push({
      id: 'date-order',
      text: `Does the month or the day come first in ${ofResults.ambiguous}?`,
    });
  }
  if (!decimalMark && 'ambiguous' in marks) {
    blocking.push({
      id: 'decimal-mark',
      text: `Does this file write decimals with a point or a comma? ${marks.ambiguous} could be read either way.`,
    });
  }
  return { dateOrder, decimalMark, blocking };
}

/** The lab results in a table or a printed report, whatever file its lines came from. */
export function readReport(
  format: Preview['format'],
  lines: Line[],
  choices: ReadChoices,
): Preview {
  const header = findHeader(lines, choices);
  const below = lines.slice(
    lines.findIndex(({ where }) => where === header?.where) + 1,
    LINES_ABOVE_HEADER * 2,
  );
  const columns = header?.roles.map((role, index) => ({
    heading: header.cells[index] ?? '',
    example: below.map(({ cells }) => cells[index]).find(Boolean) ?? '',
    role,
  }));

  const { found, headings } = readLines(lines, header);
  if (header && !isReadable(header.roles) && (found.length === 0 || choices.columns)) {
    const text = `Which columns hold the test and its result? The headings are: ${header.cells.filter(Boolean).join(', ')}.`;
    return assemble({
      format,
      found: [],
      people: [],
      blocking: [{ id: 'columns', text }],
      columns,
    });
  }

  const entries = found.flatMap((each) => ('reason' in each ? [] : [each]));
  const { blocking, ...spelling } = settleSpelling(entries, header, choices);
  const people = new Map<string, Subject>();
  for (const subject of [...headings, ...entries].flatMap(
    (each) => toSubject(each, spelling.dateOrder) ?? [],
  ))
    people.set(subject.id, subject);
  return assemble({
    format,
    found: found.map((each) => ('reason' in each ? each : toResult(each, spelling))),
    people: [...people.values()],
    blocking,
    columns,
  });
}
