import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode } from '../../config/startup-error';
import { Unavailable } from '../unavailable';
import { FILE_STORAGE, MissingFile, type FileStore } from './file-store';

function unavailable(error: unknown): Unavailable {
  return new Unavailable(FILE_STORAGE, `${errorCode(error)} from the disk`);
}

export function createDiskFileStore(folder: string): FileStore {
  return {
    async put(id, bytes) {
      const partial = join(folder, `${id}.partial`);
      try {
        await mkdir(folder, { recursive: true, mode: 0o700 });
        await writeFile(partial, bytes, { mode: 0o600, flush: true });
        await rename(partial, join(folder, id));
      } catch (error) {
        // On a full disk, the database needs that room.
        await rm(partial, { force: true }).catch(() => undefined);
        throw unavailable(error);
      }
    },
    get: (id) =>
      readFile(join(folder, id)).catch((error: unknown) => {
        throw errorCode(error) === 'ENOENT' ? new MissingFile() : unavailable(error);
      }),
  };
}
