import type { WorkerOptions } from 'tesseract.js';

/** Where the programs and their data are. Left to themselves, the libraries would ask a public host. */
export interface ScannerFiles {
  magick(): Promise<Uint8Array>;
  pdfium(): Promise<Uint8Array<ArrayBuffer>>;
  tesseract: Pick<WorkerOptions, 'langPath'> &
    Partial<Pick<WorkerOptions, 'corePath' | 'workerPath'>>;
}
