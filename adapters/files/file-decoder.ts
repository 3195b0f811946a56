import type { FileDecoder } from '@core/ports/file-decoder';

export function createFileDecoder(): FileDecoder {
  return {
    // Loaded when first needed: the sign-in page has a budget, and most are far larger than it.
    decodeText: async (bytes) => (await import('./text')).decodeText(bytes),
    async *streamText(chunks) {
      yield* (await import('./text')).streamText(chunks);
    },
    decodeWorkbook: async (...input) => (await import('./workbook')).decodeWorkbook(...input),
    decodePdf: async (bytes) => (await import('./pdf')).decodePdf(bytes),
    pictureFormatOf: async (bytes) => (await import('./picture')).pictureFormatOf(bytes),
    listZip: async (file) => (await import('./zip')).listZip(file),
    async *walkZip(file) {
      yield* (await import('./zip')).walkZip(file);
    },
    streamXml: async (text, root, visitor) =>
      (await import('./xml')).streamXml(text, root, visitor),
  };
}
