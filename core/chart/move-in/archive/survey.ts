import { LIMITS, megabytes } from '@core/limits';
import type { ByteStream, FileDecoder, OpenFile } from '@core/ports/file-decoder';
import { UnreadableFile } from '@core/files/unreadable-file';
import { isZip, startOf } from '@core/record/imports/wearables/streams';
import type { DateOrder } from '@core/time/written-date';
import { askDateOrder, type Interview } from '../questions';
import type { Roster } from '../roster';
import { readClues, YEARS, type IdClue } from './clues';
import { isCorroborated } from './match-file';

export interface Entry extends ByteStream {
  /** Why it is not opened. */
  obstacle: string | undefined;
}

export interface Survey {
  total: number;
  dateOrder: DateOrder;
  isVouched: (id: IdClue) => boolean;
  /** The C-CDA documents whose patient has a later one in the archive. */
  superseded: Set<string>;
}

const HOUSEKEEPING = /(?:^|[/\\])(?:__MACOSX[/\\]|\._|(?:\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;
// Deflate shrinks nothing but blanks by much more than this.
const BOMB = { ratio: 500, bytes: 1024 * 1024 };
const LONGEST_PATH = 500;
const VOUCHING = { yes: 'Yes, it is the patient’s id', no: 'No, or not always' };

function obstacleTo(
  { name, size, packedSize = size }: ByteStream,
  isOverlapping: boolean,
): string | undefined {
  if (HOUSEKEEPING.test(name)) return 'It is the computer’s own housekeeping, and no document';
  if (isOverlapping || (size > BOMB.bytes && size > packedSize * BOMB.ratio))
    return 'It unpacks to far more than a real document would, and is not opened';
  if (size > LIMITS.documentBytes)
    return `It is over the limit of ${megabytes(LIMITS.documentBytes)}`;
  return name.length > LONGEST_PATH
    ? `Its path is longer than ${LONGEST_PATH} characters`
    : undefined;
}

export async function* entriesOf(file: OpenFile, decoder: FileDecoder): AsyncGenerator<Entry> {
  if (!(await isZip(file)))
    throw new UnreadableFile(
      'This is not a zip archive. Pack the documents’ folder into one, and choose that.',
    );
  // Entries that share their bytes add up to more than the archive holds.
  let packed = 0;
  for await (const entry of decoder.walkZip(file)) {
    packed += entry.packedSize ?? 0;
    yield { ...entry, obstacle: obstacleTo(entry, packed > file.size) };
  }
}

export function mayBeCcda({ name }: ByteStream): boolean {
  return /\.(?:xml|c?cda|ccd)$/i.test(name);
}

/** From its first lines alone, since parsing each document twice would double the work. */
async function glanceAt(
  entry: Entry,
  decoder: FileDecoder,
): Promise<{ who: string; time: string } | null> {
  const start = await startOf(entry, decoder).catch((error: unknown) => {
    if (error instanceof UnreadableFile) return '';
    throw error;
  });
  const [time, given, born] = [
    /<(?:\w+:)?effectiveTime[^>]*?value=["'](\d+)/,
    /<(?:\w+:)?given[^>]*>([^<]+)/,
    /<(?:\w+:)?birthTime[^>]*?value=["'](\d{8})/,
  ].map((pattern) => pattern.exec(start)?.[1]);
  const family = /<(?:\w+:)?family[^>]*>([^<]+)/.exec(start)?.[1];
  return born
    ? {
        who: JSON.stringify([given, family, born]).toLowerCase(),
        time: (time ?? '').padEnd(14, '0'),
      }
    : null;
}

function askOfPlace(interview: Interview, place: string, id: string, path: string): boolean {
  const spot = place.replace(YEARS, '');
  const where = /^\d+$/.test(spot)
    ? 'that names such a folder'
    : spot === 'file'
      ? 'that a file’s name starts with'
      : `after “${spot}”`;
  const text = `In ${path}, is ${id} the patient’s id${spot === place ? '' : ' and no year'}, like every such number ${where}?`;
  return interview.ask(`ids:${place}`, text, VOUCHING) === 'yes';
}

/** Goes through an archive's names once, to find what must be asked before any file is matched. */
export async function surveyArchive(
  entries: AsyncIterable<Entry>,
  { roster, decoder, interview }: { roster: Roster; decoder: FileDecoder; interview: Interview },
): Promise<Survey> {
  const examples = new Map<string, [id: string, path: string]>();
  const dates = new Set<string>();
  const latest = new Map<string, { time: string; paths: string[] }>();
  const superseded = new Set<string>();
  let total = 0;
  for await (const entry of entries) {
    if (++total > LIMITS.importRows)
      throw new UnreadableFile(
        `This archive has more than ${LIMITS.importRows.toLocaleString('en-US')} files. Split it.`,
      );
    if (entry.obstacle) continue;
    const clues = readClues(entry.name, roster);
    for (const date of clues.dates) dates.add(date);
    for (const clue of clues.ids) {
      const { id, place, chart, isPlain } = clue;
      if (place && chart && !isPlain && !examples.has(place) && !isCorroborated(clue, clues))
        examples.set(place, [id, entry.name]);
    }
    const glance = mayBeCcda(entry) ? await glanceAt(entry, decoder) : null;
    if (!glance) continue;
    const known = latest.get(glance.who);
    if (known && known.time > glance.time) superseded.add(entry.name);
    else if (known?.time === glance.time) known.paths.push(entry.name);
    else {
      for (const path of known?.paths ?? []) superseded.add(path);
      latest.set(glance.who, { time: glance.time, paths: [entry.name] });
    }
  }
  if (total === 0) throw new UnreadableFile('This archive holds no files.');

  const vouched = [...examples].flatMap(([place, example]) =>
    askOfPlace(interview, place, ...example) ? place : [],
  );
  return {
    total,
    superseded,
    dateOrder: askDateOrder(interview, {
      id: 'dates',
      place: 'in the names of files',
      dates: [...dates],
    }),
    isVouched: ({ place }) => vouched.includes(place ?? ''),
  };
}
