import { LIMITS, megabytes } from '../limits';
import type { FileDecoder } from '../ports/file-decoder';
import { readFhir } from './fhir/read-fhir';
import { assertIsText } from './file-kind';
import { readHl7 } from './hl7/read-hl7';
import { parseJsonDocuments } from './json-documents';
import type { Preview, ReadChoices } from './preview';
import { readReport } from './report/read-report';
import { linesOfCsv, linesOfPdf, linesOfSheets, linesOfText } from './report/to-lines';
import { UnreadableFile } from './unreadable-file';

const ADVICE = 'Choose the lab’s PDF, a CSV or xlsx table, an HL7 message or a FHIR JSON file.';

/** For callers to ask before they load a file into memory. */
export function assertReadableSize(bytes: number): void {
  if (bytes > LIMITS.labFileBytes)
    throw new UnreadableFile(`This file is over the limit of ${megabytes(LIMITS.labFileBytes)}.`);
}

/** A table whose headings mean nothing to us still has several cells in its first row. */
function widthOfUnknownHeader(cells: string[]): number {
  return cells.length > 1 && cells.every((cell) => !/^[\d<>]/.test(cell)) ? cells.length : 0;
}

function readPlainText(text: string, choices: ReadChoices): Preview {
  const table = linesOfCsv(text);
  if (table) return readReport('csv', table, choices);
  const printed = readReport('text', linesOfText(text), choices);
  if (printed.results.length > 0 && !choices.columns) return printed;
  const unknown = linesOfCsv(text, widthOfUnknownHeader);
  if (unknown && unknown.length > 1) return readReport('csv', unknown, choices);
  throw new UnreadableFile(`No lab result was found in this text. ${ADVICE}`);
}

/** Tells a text's format from its content, and reads it. Throws nothing but `UnreadableFile`. */
export function readText(text: string, choices: ReadChoices = {}): Preview {
  assertReadableSize(text.length);
  // Trimming also removes a byte order mark.
  const content = text.trim();
  if (/^[{[]/.test(content)) return readFhir(parseJsonDocuments(content));
  if (/^(?:MSH|FHS|BHS)[^\w\s][^\w\s]{2}/.test(content)) return readHl7(content);
  assertIsText(content, ADVICE);
  return readPlainText(text, choices);
}

async function readPdf(
  bytes: Uint8Array,
  decoder: FileDecoder,
  choices: ReadChoices,
): Promise<Preview> {
  const pages = await decoder.decodePdf(bytes);
  const preview = readReport('pdf', linesOfPdf(pages), choices);
  const scanned = pages.flatMap((page, index) => (page.length === 0 ? [index + 1] : []));
  if (scanned.length === pages.length) {
    throw new UnreadableFile(
      'This PDF is a scan: it has pictures of text, and no text. Ask the lab for its own PDF, or enter the results by hand.',
    );
  }
  const unread = scanned.map((page) => ({
    where: `page ${page}`,
    reason: 'it is a scan or blank, with no text to read',
    count: 1,
  }));
  return { ...preview, skipped: [...unread, ...preview.skipped] };
}

/** Reads a lab file of any supported format, which its content alone decides. */
export async function readLabFile(
  bytes: Uint8Array,
  decoder: FileDecoder,
  choices: ReadChoices = {},
): Promise<Preview> {
  assertReadableSize(bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 1024));
  if (start.startsWith('PK\x03\x04'))
    return readReport('xlsx', linesOfSheets(await decoder.decodeWorkbook(bytes)), choices);
  if (/^(?:\s|ï»¿)*%PDF-/.test(start)) return readPdf(bytes, decoder, choices);
  return readText(await decoder.decodeText(bytes), choices);
}
