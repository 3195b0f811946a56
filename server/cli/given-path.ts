import { resolve } from 'node:path';

/** npm runs a script in the package's folder, and names the one that the person was in. */
export function givenPath(path: string): string {
  const base = process.env.npm_lifecycle_event === 'cli' ? process.env.INIT_CWD : undefined;
  return resolve(base ?? '.', path);
}
