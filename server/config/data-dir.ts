import {
  accessSync,
  constants,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, sep } from 'node:path';
import { errorCode, StartupError } from './startup-error';

export function prepareDataDir(dataDir: string): void {
  if (dataDir.split(sep).includes('node_modules')) {
    throw new StartupError(
      `${dataDir} is inside node_modules, which npm deletes: start from another folder, or set DATA_DIR.`,
    );
  }
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.W_OK);
  } catch (error) {
    throw new StartupError(
      `Cannot write to ${dataDir} (${errorCode(error)}): set DATA_DIR to a folder that you can write to.`,
    );
  }
}

/**
 * What tells a live process from a later one with the same id: its start time, where /proc has it.
 * Null when there is no such process.
 */
function fingerprint(pid: number): string | null {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== 'EPERM') return null;
  }
  try {
    // proc(5): after the name in brackets, the state is the first field and the start time the 20th.
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ') ?? [];
    return fields[0] === 'Z' ? null : (fields[19] ?? '0');
  } catch {
    return '0';
  }
}

/**
 * Two processes on one PGlite folder silently lose rows. Each leaves its own mark before it looks
 * for others', so two that start together may both stop but can never both run. Returns the release.
 */
export function lockDataDir(dataDir: string): () => void {
  const folder = join(dataDir, 'locks');
  const mine = `${process.pid}-${fingerprint(process.pid)}`;
  const release = (): void => rmSync(join(folder, mine), { force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, mine), '');

  for (const mark of readdirSync(folder).filter(
    (name) => name !== mine && /^\d+-\d+$/.test(name),
  )) {
    const [pid, started] = mark.split('-');
    if (fingerprint(Number(pid)) === started) {
      release();
      throw new StartupError(
        `Throughline is already running on ${dataDir} (process ${pid}): stop it, or set DATA_DIR to another folder.`,
      );
    }
    rmSync(join(folder, mark), { force: true });
  }
  return release;
}
