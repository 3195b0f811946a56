// Installs what `npm run test:services` runs in place of outside services. Each has a folder of its
// own, apart from the project's packages: they are large, and unsafe to run anywhere but in a test.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installTool, npmInstall, TOOLS_FOLDER } from './install-tool.js';

/**
 * By folder, the command that fills it.
 * @type {Record<string, string>}
 */
const SERVICES = {
  firebase: npmInstall('firebase-tools@15.38.1'),
  seaweedfs:
    'micromamba create --yes --quiet --prefix ./env --override-channels --channel conda-forge seaweedfs=4.18',
};

/** @type {(command: string) => boolean} */
const succeeds = (command) => spawnSync(command, { shell: true, stdio: 'ignore' }).status === 0;

// Checked first, and never skipped: a run that left out S3 would pass without having tested it.
const hasOwnWeed = succeeds('command -v weed');
const isFetched = existsSync(join(TOOLS_FOLDER, 'seaweedfs', '.installed'));
if (!hasOwnWeed && !isFetched && !succeeds('command -v micromamba')) {
  console.error(
    'The S3 tests need SeaweedFS. Put its `weed` (version 4) on PATH, or install micromamba, which ' +
      'fetches it from conda-forge. `npm test` and `npm run test:e2e` need neither.',
  );
  process.exit(1);
}
if (hasOwnWeed) delete SERVICES.seaweedfs;

for (const [name, command] of Object.entries(SERVICES)) installTool(name, command);
