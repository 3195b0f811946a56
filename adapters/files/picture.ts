import { fileTypeFromBuffer } from 'file-type';
import type { PictureFormat } from '@core/ports/file-decoder';

const FORMATS: Partial<Record<string, PictureFormat>> = {
  jpg: 'jpeg',
  png: 'png',
  heic: 'heic',
  webp: 'webp',
};

export async function pictureFormatOf(bytes: Uint8Array): Promise<PictureFormat | undefined> {
  // It throws on a file that ends in the middle of a header.
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  return FORMATS[found?.ext ?? ''];
}
