import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Searched for, because this file runs both from its source folder and from a bundle in dist/.
function findRoot(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isRoot ? folder : findRoot(dirname(folder));
}

const ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));

export const MIGRATIONS_FOLDER = join(ROOT, 'server', 'db', 'migrations');
export const WEB_FOLDER = join(ROOT, 'dist', 'web');
