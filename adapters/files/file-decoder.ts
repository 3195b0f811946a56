import type { FileDecoder } from '@core/ports/file-decoder';
import { decodeText, streamText } from './text';

export function createFileDecoder(): FileDecoder {
  return {
    decodeText,
    streamText,
    // Loaded when first needed: they are far larger than the rest of the app.
    decodeWorkbook: async (bytes) => (await import('./workbook')).decodeWorkbook(bytes),
    decodePdf: async (bytes) => (await import('./pdf')).decodePdf(bytes),
    listZip: async (file) => (await import('./zip')).listZip(file),
    streamXml: async (text, root, visitor) =>
      (await import('./xml')).streamXml(text, root, visitor),
  };
}
