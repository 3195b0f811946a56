import { createFileDecoder } from '@adapters/files/file-decoder';
import { openBlob } from '@adapters/files/open-blob';
import { assertPurpose } from '@core/imports/file-purpose';
import { assertReadableSize, readLabFile } from '@core/imports/read-file';
import { UnreadableFile } from '@core/imports/unreadable-file';
import type { Reading, ReadRequest } from '@/features/labs/import/reading';

async function read({ file, choices }: ReadRequest): Promise<Reading> {
  try {
    const decoder = createFileDecoder();
    await assertPurpose('lab', openBlob(file), decoder);
    assertReadableSize(file.size);
    return {
      preview: await readLabFile(new Uint8Array(await file.arrayBuffer()), decoder, choices),
    };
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
  ({ data }: MessageEvent<ReadRequest>) =>
    void read(data).then((reading) => self.postMessage(reading)),
);
