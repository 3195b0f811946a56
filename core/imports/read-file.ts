import { LIMITS, megabytes } from '../limits';
import { readFhir } from './fhir/read-fhir';
import { assertIsText } from './file-kind';
import { parseJsonDocuments } from './json-documents';
import type { Preview } from './preview';
import { UnreadableFile } from './unreadable-file';

const ADVICE = 'Choose a FHIR JSON file, which many patient portals offer as a download.';

/** For callers to ask before they load a file into memory. */
export function assertReadableSize(bytes: number): void {
  if (bytes > LIMITS.labFileBytes)
    throw new UnreadableFile(`This file is over the limit of ${megabytes(LIMITS.labFileBytes)}.`);
}

/** Tells a file's format from its content, and reads it. Throws nothing but `UnreadableFile`. */
export function readFile(text: string): Preview {
  assertReadableSize(text.length);
  // Trimming also removes a byte order mark.
  const content = text.trim();
  if (
    content
      .slice(0, 4)
      .replace(/^\uFFFD+/, '')
      .startsWith('{\0')
  ) {
    throw new UnreadableFile('This file was saved as UTF-16. Save it as UTF-8 and retry.');
  }
  if (/^[{[]/.test(content)) return readFhir(parseJsonDocuments(content));
  assertIsText(content, ADVICE);
  throw new UnreadableFile(`This file is not JSON. ${ADVICE}`);
}
