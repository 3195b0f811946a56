import type { Sheet } from './sheet';

/** The library and its fonts load with the first document, and not with the server. */
export async function toPdf(sheet: Sheet): Promise<{ bytes: Uint8Array; contentType: string }> {
  const { writePdf } = await import('./write-pdf');
  return { bytes: await writePdf(sheet), contentType: 'application/pdf' };
}
