import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { ScannerFiles } from '@adapters/scanner/scanner-files';

const { resolve } = createRequire(import.meta.url);

export const SCANNER_FILES: ScannerFiles = {
  magick: () => readFile(resolve('@imagemagick/magick-wasm/magick.wasm')),
  pdfium: () => readFile(resolve('@embedpdf/pdfium/pdfium.wasm')),
  tesseract: {
    langPath: dirname(resolve('@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz')),
  },
};
