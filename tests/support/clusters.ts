// Making a cluster for the embedded database takes seconds and copying one does not, so they are kept
// between runs. Shared by vitest and Playwright, so it imports neither.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const CACHE = join(ROOT, 'node_modules', '.cache', 'pglite');

/** The path of what `make` writes, made anew when the packages or `key` change. */
export async function cached(key: string, make: (path: string) => Promise<void>): Promise<string> {
  const lockFile = await readFile(join(ROOT, 'package-lock.json'));
  const path = join(CACHE, createHash('sha256').update(lockFile).update(key).digest('hex'));
  if (existsSync(path)) return path;

  const partial = `${path}.${randomUUID()}`;
  await mkdir(CACHE, { recursive: true });
  await make(partial);
  await rename(partial, path).catch(async (error: unknown) => {
    // Another worker has finished the same folder first.
    if (!existsSync(path)) throw error;
    await rm(partial, { recursive: true });
  });
  return path;
}

/** A folder with a cluster that has no tables. Copy it before opening it. */
export function emptyCluster(): Promise<string> {
  return cached('empty', async (folder) => {
    const { PGlite } = await import('@electric-sql/pglite');
    await (await PGlite.create(folder)).close();
  });
}
