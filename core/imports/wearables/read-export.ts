import { LIMITS, megabytes } from '../../limits';
import { METRICS } from '../../metrics/catalogue';
import type { ByteStream, FileDecoder, OpenFile } from '../../ports/file-decoder';
import { assertIsText } from '../file-kind';
import { UnreadableFile } from '../unreadable-file';
import { isAppleHealth, readAppleHealth } from './apple-health';
import { Findings } from './findings';
import { isFitbitJson, isKeptFitbitJson, readFitbitJson } from './fitbit-json';
import { isFitbitProfile, readFitbitProfile } from './fitbit-profile';
import type { WearableChoices, WearablePreview } from './preview';
import { dropRepeats, sizeOf, type Run } from './runs';
import { isZip, meter, startOf, streamOf } from './streams';
import { summarise } from './summarise';
import { findTable, layoutOf } from './table/find-table';
import { readTable } from './table/read-table';

const ADVICE =
  'Choose an export from Apple Health, Fitbit, Oura, Google Fit, Dexcom Clarity or LibreView, or a CSV file with dates. A lab’s report belongs under Lab results.';

/** One file of an export, and how to read it. */
interface Part {
  stream: ByteStream;
  format: WearablePreview['format'];
  passes: number;
  read: (text: () => AsyncIterable<string>) => Promise<void>;
}

async function wholeText(pieces: AsyncIterable<string>): Promise<string> {
  let text = '';
  for await (const piece of pieces) {
    text += piece;
    if (text.length > LIMITS.wearableJsonBytes)
      throw new UnreadableFile(
        `This JSON file is over the limit of ${megabytes(LIMITS.wearableJsonBytes)}.`,
      );
  }
  return text;
}

function fitbitPart(stream: ByteStream, findings: Findings): Part {
  return {
    stream,
    format: 'fitbit',
    passes: 1,
    read: async (text) => readFitbitJson(stream.name, await wholeText(text()), findings),
  };
}

/** Among many files, only an app's known tables are read: others repeat them, or hold goals. */
function partOf(
  stream: ByteStream,
  start: string,
  isAlone: boolean,
  findings: Findings,
): Part | undefined {
  if (isAppleHealth(start)) {
    const read: Part['read'] = (text) => readAppleHealth(text(), findings);
    return { stream, format: 'apple-health', passes: 1, read };
  }
  if (/^\s*(?:<|\[\s*[{\]]|\{)/.test(start))
    return isAlone && isFitbitJson(start) ? fitbitPart(stream, findings) : undefined;
  const table = findTable(start, stream.name);
  const layout = table && layoutOf(table, findings.choices);
  if (!layout || !(isAlone || layout.isKnown)) return undefined;
  const prefix = isAlone ? '' : `${stream.name.replace(/.*\//, '')} `;
  const read: Part['read'] = (text) => readTable({ table, text, prefix }, findings);
  return { stream, format: layout.format, passes: 2, read };
}

async function partsOfZip(file: OpenFile, findings: Findings): Promise<Part[]> {
  const { decoder } = findings;
  const all = await decoder.listZip(file);
  if (all.some(({ name }) => name === 'xl/workbook.xml'))
    throw new UnreadableFile(
      'This file is an Excel workbook. Save it as CSV and choose that, or if it holds lab results, import it under Lab results.',
    );
  const streams = all.filter(
    ({ name }) => /\.(?:xml|json|csv|tsv|txt)$/i.test(name) && !name.includes('__MACOSX'),
  );
  const isAlone = streams.length === 1;

  const parts: Part[] = [];
  for (const stream of streams) {
    const { name } = stream;
    if (isFitbitProfile(name)) {
      readFitbitProfile(await startOf(stream, decoder), findings);
      continue;
    }
    const part =
      name.endsWith('.json') && !isAlone
        ? isKeptFitbitJson(name) && fitbitPart(stream, findings)
        : partOf(stream, await startOf(stream, decoder), isAlone, findings);
    if (part) parts.push(part);
    // Apple's second XML file repeats the first in another form.
    else if (!name.endsWith('_cda.xml'))
      findings.skip(name.replace(/.*\//, ''), 'not one of the files that are read');
  }
  if (parts.length === 0)
    throw new UnreadableFile(`This zip archive holds no file that can be read. ${ADVICE}`);
  return parts;
}

async function partOfFile(file: OpenFile, findings: Findings): Promise<Part> {
  const stream = streamOf(file);
  const start = await startOf(stream, findings.decoder);
  if (start.includes('<ClinicalDocument'))
    throw new UnreadableFile(
      'This is a clinical document. Import a portal’s under Lab results. From an Apple Health export, choose the zip file or its export.xml.',
    );
  if (!isAppleHealth(start)) assertIsText(start, ADVICE);
  const part = partOf(stream, start, true, findings);
  if (!part) throw new UnreadableFile(`No readings were found in this file. ${ADVICE}`);
  return part;
}

function assertHoldsReadings({ metrics, questions, skipped, columns }: WearablePreview): void {
  // Columns that were mapped wrongly can be mapped again.
  if (metrics.length + questions.length + columns.length > 0) return;
  const [most] = skipped.toSorted((a, b) => b.count - a.count);
  const cause = most ? ` Left out (${most.where}): ${most.reason}.` : '';
  throw new UnreadableFile(`This file holds no reading that can be imported.${cause}`);
}

export interface WearableExport {
  preview: WearablePreview;
  /** The readings, for `batchesOf`. */
  runs: Run[];
}

/** Reads a wearable's export of any supported format. Throws nothing but `UnreadableFile`. */
export async function readWearableExport(
  file: OpenFile,
  decoder: FileDecoder,
  choices: WearableChoices = {},
  onProgress: (share: number) => void = () => undefined,
): Promise<WearableExport> {
  const findings = new Findings(decoder, choices);
  const isArchive = await isZip(file);
  const parts = isArchive ? await partsOfZip(file, findings) : [await partOfFile(file, findings)];
  const chunksOf = meter(
    parts.map(({ stream }) => stream),
    onProgress,
  );
  for (const { stream, format, passes, read } of parts) {
    try {
      await read(() => decoder.streamText(chunksOf(stream, passes)));
    } catch (error) {
      if (!isArchive || !(error instanceof UnreadableFile)) throw error;
      throw new UnreadableFile(`${stream.name}: ${error.message}`, { cause: error });
    }
    // Fitbit keeps a heart rate every few seconds, and a whole account has tens of millions.
    if (format === 'fitbit' && parts.length > 1)
      findings.skip(
        'Heart rate',
        'merged into a mean for each minute',
        findings.readings.thinHeartRates(),
      );
  }

  const { runs, usedTimeZone, timeZone } = findings.readings;
  const repeats = runs.reduce((sum, run) => sum + dropRepeats(run), 0);
  findings.skip('The file', 'the same reading is in it more than once', repeats);
  for (const run of runs) {
    if (run.hasTime || METRICS[run.metric].kind !== 'amount') continue;
    const where = `${METRICS[run.metric].name} on ${run.day}`;
    findings.skip(
      where,
      'the day has a larger total too, and only the largest counts',
      sizeOf(run) - 1,
    );
  }
  const preview: WearablePreview = {
    format: parts.toSorted((a, b) => b.stream.size - a.stream.size)[0]?.format ?? 'csv',
    subjects: findings.subject ? [findings.subject] : [],
    results: [],
    ...summarise(runs),
    timeZone: usedTimeZone ? timeZone : null,
    skipped: findings.skipped,
    questions: findings.questions,
    columns: findings.columns,
  };
  assertHoldsReadings(preview);
  return { preview, runs };
}
