import type { OpenFile } from '@core/ports/file-decoder';

/** As much of a browser's `File` as is needed. */
interface ChosenFile {
  name: string;
  size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

export function openBlob(file: ChosenFile): OpenFile {
  return {
    name: file.name,
    size: file.size,
    read: async (start, length) =>
      new Uint8Array(await file.slice(start, start + length).arrayBuffer()),
  };
}
