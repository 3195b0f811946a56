import type { FileDecoder } from '@core/ports/file-decoder';
import { decodeText } from './text';

export function createFileDecoder(): FileDecoder {
  return {
    decodeText,
    // Loaded when first needed: the sign-in page has a budget, and most are far larger than it.
    async *streamText(chunks) {
      yield* (await import('./text-stream')).streamText(chunks);
    },
    decodeWorkbook: async (bytes) => (await import('./workbook')).decodeWorkbook(bytes),
    decodePdf: async (bytes) => (await import('./pdf')).decodePdf(bytes),
    listZip: async (file) => (await import('./zip')).listZip(file),
    streamXml: async (text, root, visitor) =>
      (await import('./xml')).streamXml(text, root, visitor),
  };
}
