import { currentApi, refreshSnapshot, SNAPSHOT } from './api-snapshot';

const changes = refreshSnapshot(SNAPSHOT, currentApi());
if (changes.length > 0) {
  console.error(`Nothing was written, because these would break clients:\n${changes.join('\n')}`);
  process.exitCode = 1;
}
