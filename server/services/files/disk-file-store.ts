import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FileStore } from './file-store';

export function createDiskFileStore(folder: string): FileStore {
  return {
    async put(id, bytes) {
      const partial = join(folder, `${id}.partial`);
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(partial, bytes, { mode: 0o600, flush: true });
      await rename(partial, join(folder, id));
    },
    get: (id) => readFile(join(folder, id)),
  };
}
