import { createFileDecoder } from '@adapters/files/file-decoder';
import { openBlob } from '@core/files/open-blob';
import { createScanner } from '@adapters/scanner/scanner';
import { UnreadableFile } from '@core/files/unreadable-file';
import type { Scanner } from '@core/ports/scanner';
import { assertPurpose } from '@core/record/imports/file-purpose';
import { assertReadableSize, readLabFile } from '@core/record/imports/read-file';
import type { ReaderReply, ReadOrder, Reading } from '@/features/record/labs/import/reading';
import { SCANNER_FILES } from './scanner-files';

function reply(message: ReaderReply): void {
  self.postMessage(message);
}

async function read({ file, choices, scans: earlier }: ReadOrder): Promise<Reading> {
  let scans = earlier;
  const scanner = createScanner(SCANNER_FILES, (share) => reply({ share }));
  const scanOnce: Scanner['scan'] = async (source) =>
    scans.length > 0 ? scans : (scans = await scanner.scan(source));
  try {
    const readers = { ...createFileDecoder(), scan: scanOnce };
    await assertPurpose('lab', openBlob(file), readers);
    assertReadableSize(file.size);
    const preview = await readLabFile(new Uint8Array(await file.arrayBuffer()), readers, choices);
    return { preview, scans };
  } catch (error) {
    return {
      problem:
        error instanceof UnreadableFile
          ? error.message
          : 'This file could not be opened. Check your connection, and choose it again.',
    };
  }
}

self.addEventListener(
  'message',
  ({ data }: MessageEvent<ReadOrder>) => void read(data).then(reply),
);
