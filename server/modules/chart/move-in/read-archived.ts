import type { Subject } from '@core/chart/move-in/archive/match-file';
import { UnreadableFile } from '@core/files/unreadable-file';
import { eraseLocation } from '@core/client/erase-location';
import type { ByteStream, FileDecoder } from '@core/ports/file-decoder';
import type { FileFormat } from '@core/record/documents/document';
import { parseTree } from '@core/record/imports/ccda/element';
import type { Person } from '@core/record/imports/ccda/people';
import { isCcda } from '@core/record/imports/ccda/read-ccda';
import { readDocument, type ReadDocument } from '@core/record/imports/ccda/read-document';
import { mayBeCcda } from '@core/chart/move-in/archive/survey';
import { findFormat } from '@server/modules/record/documents/identify-file';
import { uploadOf, type Upload } from '@server/services/files/upload';

export interface Archived {
  upload: Upload;
  format: FileFormat;
  ccda?: ReadDocument & { patient: Subject };
}

/** An archive's word on an entry's size has been checked, and the entry is held to it. */
async function unpack(entry: ByteStream): Promise<Uint8Array> {
  const bytes = new Uint8Array(entry.size);
  let filled = 0;
  for await (const chunk of entry.chunks()) {
    if (filled + chunk.length > entry.size)
      throw new UnreadableFile('It unpacks to more than the archive says, and is not opened');
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes.subarray(0, filled);
}

async function readCcda(text: string, decoder: FileDecoder): Promise<Archived['ccda']> {
  const people: Person[] = [];
  const document = readDocument(await parseTree(text, decoder), people);
  const [person] = people;
  const numbers = [...(person?.numbers.values() ?? [])];
  return {
    ...document,
    patient: { name: person?.name ?? null, birthDate: person?.birthDate ?? null, numbers },
  };
}

export async function readArchived(entry: ByteStream, decoder: FileDecoder): Promise<Archived> {
  const bytes = await unpack(entry);
  const text = mayBeCcda(entry) ? await decoder.decodeText(bytes) : '';
  if (isCcda(text))
    return { upload: uploadOf(bytes), format: 'xml', ccda: await readCcda(text, decoder) };
  eraseLocation(bytes);
  const upload = uploadOf(bytes);
  const format = await findFormat(upload);
  if (!format)
    throw new UnreadableFile(
      'It is not a PDF, a picture, a Word file or a C-CDA document, or it is locked with a password',
    );
  return { upload, format };
}
