import { BadRow } from '@core/chart/patients/list-cells';
import { UnreadableFile } from '@core/files/unreadable-file';
import { LIMITS } from '@core/limits';
import type { FileDecoder, OpenFile } from '@core/ports/file-decoder';
import { codesOf } from '@core/rules/choice';
import { orderInHeadings } from '@core/time/written-date';
import { askDateOrder, createInterview, toOptions } from '../questions';
import { HOMELESS, type Answers, type Reading } from '../run';
import { Cells, type Columns } from './cells';
import type { Layout } from './layouts';
import { openTable, type WrittenRow } from './open-table';
import type { TableKind } from './table-kind';

interface ReadRow<Value> {
  number: number;
  /** Its first cells, by which a person finds it again. */
  glimpse: string;
  /** Or why it cannot be imported. */
  value: Value | BadRow;
}

export interface ReadTable<Value> {
  reading: Reading;
  total: number;
  rows: () => AsyncIterable<ReadRow<Value>>;
}

interface Given {
  file: OpenFile;
  decoder: FileDecoder;
  answers: Answers;
  layouts: Layout[];
  /** Lets other work in between rows. */
  pace?: <Row>(rows: AsyncIterable<Row>) => AsyncIterable<Row>;
}

/** Several columns can fill these. */
const JOINED = ['phone', 'body', 'subjective', 'objective', 'assessment', 'plan', 'note'];
const TIME_OF_DAY = /(?:^|,? |T)\d\d?:\d\d.*/;
const MOST_COLUMNS = 300;
const MOST_WORDS = 100;
const MOST_DATES = 50_000;
const SHOWN_CHARACTERS = 80;

function fieldsFor<Field extends string>(
  kind: TableKind<Field, unknown>,
  header: string[],
  layout: Layout | undefined,
  answers: Answers,
): string[] {
  const known = layout ? header.map((heading) => layout.columns[heading]) : kind.fieldsOf(header);
  const chosen = header.map((_, at) =>
    codesOf<string>({ ...kind.labels, ...HOMELESS }).find((code) => code === answers.columns[at]),
  );
  // A person's choice takes a field away from the column that was found for it.
  const isFree = (field: string): boolean => !chosen.includes(field) || JOINED.includes(field);
  return known.map((field, at) => chosen[at] ?? (field && isFree(field) ? field : 'text'));
}

function readRow<Field extends string, Value>(
  read: (cells: Cells<Field>) => Value,
  columns: Columns,
  row: WrittenRow,
): Value | BadRow {
  if (row.cells.slice(columns.header.length).some(Boolean))
    return new BadRow('It has more cells than the header, so its columns may have shifted');
  try {
    return read(new Cells(columns, row));
  } catch (error) {
    if (error instanceof BadRow) return error;
    throw error;
  }
}

/** Goes through a table once to settle how it is read, and then gives its rows as often as they are wanted. */
export async function readTable<Field extends string, Value>(
  kind: TableKind<Field, Value>,
  { file, decoder, answers, layouts, pace = (rows) => rows }: Given,
): Promise<ReadTable<Value>> {
  const layoutOf = (cells: string[]): Layout | undefined =>
    layouts.find(({ signature }) => signature.every((heading) => cells.includes(heading)));
  const table = await openTable(file, decoder, (cells) =>
    layoutOf(cells) ? MOST_COLUMNS : new Set(kind.fieldsOf(cells).filter(Boolean)).size,
  );
  const { header } = table;
  if (header.length > MOST_COLUMNS)
    throw new UnreadableFile(`This table has more than ${MOST_COLUMNS} columns.`);
  const layout = layoutOf(header);
  const columns: Columns = {
    header,
    fields: fieldsFor(kind, header, layout, answers),
    orders: {},
  };
  const has = (field: Field): boolean => columns.fields.includes(field);
  const headingOf = (field: Field): string | undefined => header[columns.fields.indexOf(field)];

  async function* wanted(): AsyncGenerator<WrittenRow> {
    for await (const row of pace(table.rows())) {
      const cells = layout?.read ? layout.read(header, row.cells) : row.cells;
      if (cells) yield { ...row, cells };
    }
  }

  const examples = header.map(() => '');
  const dates = new Map(kind.dates.map((field) => [field, new Set<string>()]));
  const words = new Map(kind.worded.map((field) => [field, new Set<string>()]));
  let total = 0;
  for await (const row of wanted()) {
    if (++total > LIMITS.importRows)
      throw new UnreadableFile(
        `This file has more than ${LIMITS.importRows.toLocaleString('en-US')} rows. Split it, and import each part.`,
      );
    const cells = new Cells<Field>(columns, row);
    kind.survey?.(cells);
    for (const at of examples.keys())
      examples[at] ||= row.cells[at]?.slice(0, SHOWN_CHARACTERS) ?? '';
    for (const [field, seen] of dates)
      if (seen.size < MOST_DATES)
        seen.add(cells.peek(field).slice(0, SHOWN_CHARACTERS).replace(TIME_OF_DAY, ''));
    for (const [field, seen] of words)
      if (seen.size <= MOST_WORDS) seen.add(cells.peek(field).slice(0, SHOWN_CHARACTERS));
  }
  if (total === 0)
    throw new UnreadableFile('This table has no rows of this sort below its header.');

  const missing = kind.needs.filter((fields) => !fields.some(has));
  const unruly = [...words].filter(([, seen]) => seen.size > MOST_WORDS);
  const lacks = [
    ...missing.map(([field]) => `Choose the column that holds: ${field && kind.labels[field]}.`),
    ...unruly.map(
      ([field]) =>
        `${headingOf(field)} says over ${MOST_WORDS} different things, and so cannot be: ${kind.labels[field]}.`,
    ),
  ];
  const interview = createInterview(answers);
  for (const [field, seen] of dates) {
    const heading = headingOf(field) ?? '';
    const column = {
      id: `order:${field}`,
      place: `under ${heading}`,
      stated: orderInHeadings([heading]),
    };
    columns.orders[field] = askDateOrder(interview, { ...column, dates: [...seen] });
  }
  const wordsIn = (field: Field): string[] =>
    lacks.length > 0 ? [] : [...(words.get(field) ?? [])].sort();
  const read = kind.reader({ interview, headingOf, wordsIn });

  return {
    reading: {
      layout: layout?.name ?? null,
      columns: header.map((heading, at) => ({
        heading,
        example: examples[at] ?? '',
        field: columns.fields[at] ?? 'text',
      })),
      fields: toOptions({ ...kind.labels, ...HOMELESS }),
      lacks,
      questions: interview.questions,
    },
    total,
    async *rows() {
      for await (const row of wanted()) {
        const shown = row.cells.filter(
          (cell, at) => cell && !['text', 'omit'].includes(columns.fields[at] ?? ''),
        );
        const glimpse = shown.slice(0, 4).join(', ').slice(0, SHOWN_CHARACTERS);
        yield { number: row.number, glimpse, value: readRow(read, columns, row) };
      }
    },
  };
}
