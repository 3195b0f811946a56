// Installs what `npm run test:services` runs in place of outside services. Each has a folder of its
// own, apart from the project's packages: they are large, and unsafe to run anywhere but in a test.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = '.test-services';

/**
 * By folder, the command that fills it. It runs there, and runs again when its text changes.
 * @type {Record<string, string>}
 */
const SERVICES = {
  firebase:
    'npm install firebase-tools@15.38.1 --prefix . --ignore-scripts --omit=optional --no-audit --no-fund --no-update-notifier --loglevel=error',
};

for (const [name, command] of Object.entries(SERVICES)) {
  const folder = join(ROOT, name);
  const stamp = join(folder, '.installed');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === command) continue;

  console.warn(`Installing ${name} for the tests…`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const { status } = spawnSync(command, { cwd: folder, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, command);
}
