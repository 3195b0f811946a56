import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as z from 'zod/mini';

// Searched for, because this file runs both from its source folder and from a bundle in dist/.
function findRoot(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isRoot ? folder : findRoot(dirname(folder));
}

const ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));

export const MIGRATIONS_FOLDER = join(ROOT, 'server', 'db', 'migrations');
export const FONTS_FOLDER = join(ROOT, 'server', 'services', 'pdf', 'fonts');
export const WEB_FOLDER = join(ROOT, 'dist', 'web');

export function packageVersion(): string {
  const manifest: unknown = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  return z.object({ version: z.string() }).parse(manifest).version;
}

/** What a person types for the demo. Only a clone has the npm scripts. */
export const DEMO_COMMAND = existsSync(join(ROOT, 'scripts'))
  ? 'npm run demo'
  : 'npx throughline demo';
