import { assertReadableSize, readFile } from '@core/imports/read-file';
import { UnreadableFile } from '@core/imports/unreadable-file';
import type { Reading } from './reading';

async function read(file: File): Promise<Reading> {
  try {
    assertReadableSize(file.size);
    return { preview: readFile(await file.text()) };
  } catch (error) {
    return {
      problem:
        error instanceof UnreadableFile
          ? error.message
          : 'This file could not be opened. Choose it again.',
    };
  }
}

self.addEventListener(
  'message',
  ({ data }: MessageEvent<File>) => void read(data).then((reading) => self.postMessage(reading)),
);
