import type { OpenFile } from '@core/ports/file-decoder';

export function openBlob(file: File): OpenFile {
  return {
    name: file.name,
    size: file.size,
    read: async (start, length) =>
      new Uint8Array(await file.slice(start, start + length).arrayBuffer()),
  };
}
