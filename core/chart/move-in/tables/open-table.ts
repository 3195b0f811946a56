import {
  findHeader,
  isDataRow,
  ROWS_ABOVE_HEADER,
  tidy,
  withoutSeparatorLine,
  type Row,
} from '@core/files/csv';
import { streamCsv } from '@core/files/csv-stream';
import { assertIsText } from '@core/files/file-kind';
import { UnreadableFile } from '@core/files/unreadable-file';
import { LIMITS, megabytes } from '@core/limits';
import type { FileDecoder, OpenFile } from '@core/ports/file-decoder';
import { isZip, startOf, streamOf } from '@core/record/imports/wearables/streams';

export interface WrittenRow extends Row {
  /** The cells with their line breaks, which `cells` has lost. */
  written: string[];
}

export interface OpenTable {
  header: string[];
  /** From the start, each time. */
  rows(): AsyncIterable<WrittenRow>;
}

type Score = (cells: string[]) => number;
type Rows = () => AsyncIterable<Row> | Iterable<Row>;

function below(headerRow: Row | undefined, all: Rows): OpenTable {
  if (!headerRow)
    throw new UnreadableFile('No header row was found. The first row must name the columns.');
  const header = headerRow.cells.map(tidy);
  return {
    header,
    async *rows() {
      for await (const { number, cells: written } of all()) {
        const cells = written.map(tidy);
        if (number > headerRow.number && isDataRow(cells, header)) yield { number, cells, written };
      }
    },
  };
}

async function openWorkbook(
  file: OpenFile,
  decoder: FileDecoder,
  score: Score,
): Promise<OpenTable> {
  if (file.size > LIMITS.importWorkbookBytes)
    throw new UnreadableFile(
      `This is a zip archive, or a workbook over the limit of ${megabytes(LIMITS.importWorkbookBytes)}. Choose the table as a CSV file.`,
    );
  const sheets = await decoder.decodeWorkbook(await file.read(0, file.size), { withTimes: true });
  const [best] = sheets
    .flatMap(({ rows }) =>
      rows
        .slice(0, ROWS_ABOVE_HEADER)
        .map((row) => ({ row, rows, score: score(row.cells.map(tidy)) })),
    )
    .filter((each) => each.score > 0)
    .sort((a, b) => b.score - a.score);
  return below(best?.row, () => best?.rows ?? []);
}

async function openCsv(file: OpenFile, decoder: FileDecoder, score: Score): Promise<OpenTable> {
  const stream = streamOf(file);
  const start = await startOf(stream, decoder);
  assertIsText(start, 'Save the table as CSV and choose that file.');
  const found = findHeader(withoutSeparatorLine(start), score);

  async function* text(): AsyncGenerator<string> {
    let isFirst = true;
    for await (const piece of decoder.streamText(stream.chunks())) {
      yield isFirst ? withoutSeparatorLine(piece) : piece;
      isFirst &&= piece === '';
    }
  }
  return below(found && { number: found.index + 1, cells: found.cells }, async function* () {
    for await (const rows of streamCsv(text(), found?.delimiter ?? ',')) yield* rows;
  });
}

/** A CSV file, which is never held whole, or the sheet of a workbook that has the best header. */
export async function openTable(
  file: OpenFile,
  decoder: FileDecoder,
  known: Score,
): Promise<OpenTable> {
  // Where no heading is known, the fullest of the first rows is taken, and a person names its columns.
  const score: Score = (cells) =>
    known(cells) * 1000 +
    Math.max(0, cells.filter((cell) => /^\P{N}*\p{L}/u.test(cell)).length - 1);
  return ((await isZip(file)) ? openWorkbook : openCsv)(file, decoder, score);
}
