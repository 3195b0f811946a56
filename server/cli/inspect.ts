import { readFile as readBytes, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { createFileDecoder } from '@adapters/files/file-decoder';
import type { Preview, ReadChoices } from '@core/imports/preview';
import { assertReadableSize, readLabFile } from '@core/imports/read-file';
import { UnreadableFile } from '@core/imports/unreadable-file';
import { countOf } from '@core/time/format';
import { errorCode } from '../config/startup-error';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You may not read this file.',
};

async function load(path: string): Promise<Uint8Array> {
  try {
    assertReadableSize((await stat(path)).size);
    return await readBytes(path);
  } catch (error) {
    const code = errorCode(error);
    throw code ? new UnreadableFile(CAUSES[code] ?? `The file cannot be opened (${code}).`) : error;
  }
}

function summarise({ results, skipped, questions }: Preview): string[] {
  return [
    `Read ${countOf(results.length, 'result')}.`,
    ...skipped.map(({ where, reason, count }) => `Skipped ${count} (${where}): ${reason}`),
    ...questions.map(({ text }) => `Question: ${text}`),
  ];
}

/** Text from the file must not be able to steer the terminal. */
function warn(line: string): void {
  process.stderr.write(`${line.replace(/\p{Cc}/gu, ' ')}\n`);
}

export async function inspect(file: string, choices: ReadChoices): Promise<void> {
  // npm runs a script in the package's folder, and names the one that the person was in.
  const base = process.env.npm_lifecycle_event === 'cli' ? process.env.INIT_CWD : undefined;
  try {
    const preview = await readLabFile(
      await load(resolve(base ?? '.', file)),
      createFileDecoder(),
      choices,
    );
    process.stdout.write(`${JSON.stringify(preview, null, 2)}\n`);
    summarise(preview).forEach(warn);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    warn(`${file}: ${error.message}`);
    process.exitCode = 2;
  }
}
