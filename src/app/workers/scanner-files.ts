import pdfium from '@embedpdf/pdfium/pdfium.wasm?url';
import magick from '@imagemagick/magick-wasm/magick.wasm?url';
import english from '@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz?url';
import corePath from 'tesseract.js-core/tesseract-core-simd-lstm.wasm.js?url';
import workerPath from 'tesseract.js/dist/worker.min.js?url';
import type { ScannerFiles } from '@adapters/scanner/scanner-files';

async function download(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** All from our own server, and only once a scan is opened. */
export const SCANNER_FILES: ScannerFiles = {
  magick: () => download(magick),
  pdfium: () => download(pdfium),
  // Tesseract adds a name of its own to this address. After a #, that is never sent.
  tesseract: { corePath, workerPath, langPath: `${english}#` },
};
