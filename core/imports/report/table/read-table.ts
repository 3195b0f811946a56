import { assemble, skip } from '../../assemble';
import type { Preview, ReadChoices, Skip } from '../../preview';
import { carryHeadings, type Passage } from '../carry-headings';
import { guessRoles, isReadable, scoreHeader, unreadResults } from '../columns';
import type { Entry, Header } from '../entry';
import { fluidNamedIn } from '../fluids';
import { readLabels } from '../labels';
import { isKnownName, PAGE_NUMBER, withoutFootnote } from '../print/vocabulary';
import { readReport } from '../read-report';
import { OUT_OF_LINE, readRow } from '../read-row';
import { findHeader } from './find-header';
import type { Line } from './to-lines';

const ROWS_WITH_EXAMPLES = 60;

// "Urine protein" alone in its row is a test that was left blank, and no title.
const ONLY_A_PANEL =
  /^(?:(?:urine|urinalysis|csf|saliva|random|routine|complete|tests?|results|panel|chemistry|analysis|microscopy)\b\W*)+$/i;

/** The comma of an unquoted `5,4` or `250,000` pushes its last digits into the notes beside it. */
function hasSpilled(cells: string[], { roles, headings }: Header): boolean {
  const index = roles.indexOf('value');
  const isBesideNotes =
    index !== -1 && /^(?:note|comment|remark)s?$/i.test(headings[index + 1] ?? '');
  return isBesideNotes && /^[<>-]?\d+,\d+(?:\.\d+)?$/.test(`${cells[index]},${cells[index + 1]}`);
}

function isResult(found: Entry | Skip): boolean {
  if ('reason' in found || !found.value) return false;
  return !/:$|: /.test(found.name ?? '') && !readLabels([found.name ?? '', found.value]);
}

function readLine({ where, cells }: Line, header: Header | null): Passage[] {
  const filled = cells.filter(Boolean);
  if (filled.length <= 2 && filled.some((cell) => PAGE_NUMBER.test(cell))) return [];
  const read = !header
    ? []
    : hasSpilled(cells, header)
      ? [skip(where, OUT_OF_LINE)]
      : readRow(where, cells, header);
  const mayBeLabels = !header || (filled.length <= 2 && !read.some(isResult));
  const heading = mayBeLabels ? readLabels(cells) : null;
  if (heading && Object.keys(heading).length > 0) return [{ kind: 'heading', heading }];

  const passages = read.map((found): Passage => ({ kind: 'found', found }));
  const [title = '', another] = filled;
  if (another !== undefined) return passages;
  const fluid = ONLY_A_PANEL.test(title) ? fluidNamedIn(title) : undefined;
  return [{ kind: 'title', fluid }, ...passages];
}

/** A table that was copied from a page may have a name's first words on a row of their own. */
function withWholeNames(lines: Line[], header: Header | undefined): Line[] {
  const column = header?.roles.indexOf('name') ?? -1;
  const hasFootnotes = header?.roles.includes('previous') ?? false;
  const whole: Line[] = [];
  for (const { where, cells } of lines) {
    const written = cells[column] ?? '';
    const name = hasFootnotes ? withoutFootnote(written).name : written;
    const [start, another] = whole.at(-1)?.cells.filter(Boolean) ?? [];
    const isWrapped =
      name && start && !another && !ONLY_A_PANEL.test(start) && isKnownName(`${start} ${name}`);
    if (isWrapped) whole.pop();
    const own = isWrapped ? `${start} ${name}` : name;
    whole.push({ where, cells: own === written ? cells : cells.with(column, own) });
  }
  return whole;
}

/** A header holds until the next. */
function passagesOf(lines: Line[], chosen: Header | undefined): Passage[] {
  const chosenText = chosen?.headings.join();
  let header: Header | null = null;
  return lines.flatMap((line) => {
    const { where, cells } = line;
    const isChosen = chosen !== undefined && cells.join() === chosenText;
    if (!(isChosen ? isReadable(chosen.roles) : scoreHeader(cells) > 0))
      return readLine(line, header);
    header = { headings: cells, roles: isChosen ? chosen.roles : guessRoles(cells) };
    return unreadResults(cells, header.roles).map((reason): Passage => ({
      kind: 'found',
      found: skip(where, reason),
    }));
  });
}

/** The lab results in a CSV file or a workbook. */
export function readTable(format: Preview['format'], lines: Line[], choices: ReadChoices): Preview {
  const header = findHeader(lines, choices);
  const examples = header?.below.slice(0, ROWS_WITH_EXAMPLES) ?? [];
  const columns = header?.roles.map((role, index) => ({
    heading: header.headings[index] ?? '',
    example: examples.map(({ cells }) => cells[index]).find(Boolean) ?? '',
    role,
  }));

  const reading = carryHeadings(passagesOf(withWholeNames(lines, header), header));
  if (header && !isReadable(header.roles) && (reading.found.length === 0 || choices.columns)) {
    const text = `Which columns hold the test and its result? The headings are: ${header.headings.filter(Boolean).join(', ')}.`;
    return assemble({
      format,
      found: [],
      people: [],
      blocking: [{ id: 'columns', text }],
      columns,
    });
  }
  const texts = lines.map(({ cells }) => cells.join('\t'));
  return readReport(format, { ...reading, texts, columns }, choices);
}
