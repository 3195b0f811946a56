import { Refusal } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import type { OriginalFile } from '@server/modules/record/kind/original-file';
import { MissingFile } from '@server/services/files/file-store';
import type { ZipEntry } from './zip-stream';

const PACKED = /\.(?:gz|zip|xlsx|png|jpe?g|webp|heic)$/;

/** Undefined for a file that is lost, which must not keep someone from the rest of an export. */
export async function openOriginal(
  { services }: Pick<Backend, 'services'>,
  read: OriginalFile['read'],
  path: string,
): Promise<(ZipEntry & { fileId?: string }) | undefined> {
  try {
    const { chunks, fileId } = await read();
    return { path, content: chunks, isPacked: PACKED.test(path), fileId };
  } catch (error) {
    // A refusal here means that it was deleted since the record was read.
    if (!(error instanceof MissingFile || error instanceof Refusal)) throw error;
    services.log.warn({ error }, 'A file was left out of an export');
    return undefined;
  }
}
