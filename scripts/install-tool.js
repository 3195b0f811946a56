// Installs a large tool that only some tests need, apart from the project's packages.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const TOOLS_FOLDER = '.test-services';

/** @type {(nameAndVersion: string) => string} */
export const npmInstall = (nameAndVersion) =>
  `npm install ${nameAndVersion} --prefix . --ignore-scripts --omit=optional --no-audit --no-fund --no-update-notifier --loglevel=error`;

/**
 * Runs the command in the tool's own folder, and again when its text changes. Returns the folder.
 * @type {(name: string, command: string) => string}
 */
export function installTool(name, command) {
  const folder = join(TOOLS_FOLDER, name);
  const stamp = join(folder, '.installed');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === command) return folder;

  console.warn(`Installing ${name} for the tests…`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const { status } = spawnSync(command, { cwd: folder, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, command);
  return folder;
}
