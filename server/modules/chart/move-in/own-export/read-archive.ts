import { UnreadableFile } from '@core/files/unreadable-file';
import { megabytes } from '@core/limits';
import type { ByteStream } from '@core/ports/file-decoder';
import { giveWay } from '@server/db/batches';
import type { Importing } from '@server/modules/chart/move-in/source';
import {
  FORMAT,
  line,
  manifest,
  PATHS,
  type Manifest,
} from '@server/modules/chart/move-out/archive/format';
import type { Row, Rows } from '@server/modules/chart/move-out/archive/table';

const LONGEST_LINE = 16 * 1024 * 1024;
/** Of a chart without its readings and files, which is held whole. */
const MOST_BYTES = 200 * 1024 * 1024;
/** Parsed, `{},` takes twenty times its bytes, so these are counted too. A row has about thirty. */
const MOST_VALUES = 4_000_000;
/** A thousand readings are held at once. */
const LONGEST_READING = 10_000;
const MOST_DEPTH = 32;

const NOT_OURS =
  'This is not the export of a whole practice from Throughline, or its download broke off.';

/** Stops at the size that the zip declares, which is all that was checked. */
export async function* chunksOf(entry: ByteStream): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of entry.chunks()) {
    size += chunk.length;
    if (size > entry.size) throw new UnreadableFile(`${entry.name} is larger than the zip says.`);
    yield chunk;
  }
}

/** Whether PostgreSQL can store all its text, and code that walks it will come to an end. */
function isStorable(value: unknown, depth = 0): boolean {
  if (typeof value === 'string') return !/[\0\p{Cs}]/u.test(value);
  if (typeof value !== 'object' || value === null) return true;
  return (
    depth < MOST_DEPTH &&
    Object.entries(value).every(([key, each]) => isStorable(key) && isStorable(each, depth + 1))
  );
}

function parse(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return isStorable(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

async function* textLinesOf(entry: ByteStream): AsyncGenerator<string, undefined> {
  const decoder = new TextDecoder();
  let held = '';
  for await (const chunk of chunksOf(entry)) {
    const lines = decoder.decode(chunk, { stream: true }).split('\n');
    lines[0] = held + lines[0];
    held = lines.pop() ?? '';
    if (held.length > LONGEST_LINE)
      throw new UnreadableFile(`A line of ${entry.name} is too long.`);
    yield* lines;
    await giveWay();
  }
  if (held) yield held;
}

type Lines = AsyncGenerator<{ table: string; row: Row }>;

/** `fits` sees each line before it is parsed. */
async function* linesOf(entry: ByteStream, fits: (text: string) => boolean): Lines {
  let number = 0;
  for await (const text of textLinesOf(entry)) {
    if (!fits(text)) throw new UnreadableFile(`${entry.name} holds too much to import.`);
    const { data } = line.safeParse(parse(text));
    number++;
    if (!data) throw new UnreadableFile(`Line ${number} of ${entry.name} cannot be read.`);
    yield data;
  }
}

export function readingsIn(entry: ByteStream): Lines {
  return linesOf(entry, ({ length }) => length <= LONGEST_READING);
}

/** A table that this version does not know would be lost unseen, so it is refused. */
export async function rowsIn(entry: ByteStream, tables: string[]): Promise<Rows> {
  if (entry.size > MOST_BYTES)
    throw new UnreadableFile(`${entry.name} is larger than ${megabytes(MOST_BYTES)}.`);
  const rows: Rows = new Map(tables.map((table) => [table, []]));
  let values = 0;
  function fits(text: string): boolean {
    for (const marks = /[,[{]/g; marks.test(text);) values++;
    return values <= MOST_VALUES;
  }
  for await (const { table, row } of linesOf(entry, fits)) {
    if (!rows.has(table))
      throw new UnreadableFile(
        `${entry.name} has rows of ${table}, which this version of Throughline does not know. Upgrade, then import it.`,
      );
    rows.get(table)?.push(row);
  }
  return rows;
}

async function readManifest(entry: ByteStream): Promise<Manifest> {
  const { value: text = '' } = await textLinesOf(entry).next();
  const found = parse(text);
  const isNewer =
    typeof found === 'object' && found && 'format' in found && Number(found.format) > FORMAT;
  if (isNewer)
    throw new UnreadableFile(
      'This export was made by a newer version of Throughline. Upgrade, then import it.',
    );
  const { data } = manifest.safeParse(found);
  if (!data) throw new UnreadableFile(NOT_OURS);
  return data;
}

export async function readHead({
  services,
  file,
}: Importing): Promise<{ manifest: Manifest; practice: ByteStream }> {
  let [head, practice]: (ByteStream | undefined)[] = [];
  for await (const entry of services.decoder.walkZip(file)) {
    if (entry.name === PATHS.manifest) head = entry;
    if (entry.name === PATHS.practice) practice = entry;
  }
  if (!head || !practice) throw new UnreadableFile(NOT_OURS);
  return { manifest: await readManifest(head), practice };
}

/** One chart's entries, by their paths. */
export type Folder = Map<string, ByteStream>;

/** One at a time, since a large zip has too many entries to hold. */
export async function* foldersOf({
  services,
  file,
}: Importing): AsyncGenerator<{ chartId: string; folder: Folder }> {
  let current: { chartId: string; folder: Folder } | undefined;
  for await (const entry of services.decoder.walkZip(file)) {
    const chartId = /^charts\/([^/]+)\//.exec(entry.name)?.[1];
    if (!chartId) continue;
    if (current && current.chartId !== chartId) yield current;
    if (current?.chartId !== chartId) current = { chartId, folder: new Map() };
    current.folder.set(entry.name, entry);
  }
  if (current) yield current;
}
