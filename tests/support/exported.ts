import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { exportRecord } from '@core/chart/export/use-cases';

/** The files of an export, by their paths. */
export async function exportedFiles(person, patientId: string) {
  return unzip((await person.run(exportRecord, { patientId })).bytes);
}

export async function unzip(bytes: Uint8Array) {
  const files: Record<string, Buffer> = {};
  const zip = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false });
  for (const entry of await zip.getEntries())
    files[entry.filename] = Buffer.from(
      await entry.getData(new Uint8ArrayWriter(), { checkSignature: true }),
    );
  return files;
}
