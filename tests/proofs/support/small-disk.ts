import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { temporaryFolder } from '../../support/server-process';

const SIZE = 200_000_000;

/** A tmpfs that lasts as long as the test, or null where this user may not mount one. */
export function aSmallDisk(path = temporaryFolder()) {
  onTestFinished(() => rmSync(path, { recursive: true }));
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${SIZE}`, 'tmpfs', path]).status !== 0)
    return null;
  onTestFinished(() => void execFileSync('umount', ['--lazy', path]));

  const ballast = join(path, 'ballast');
  return {
    path,
    /** Takes all the room but that many bytes. */
    fill(leaving = 0) {
      expect(() => writeFileSync(ballast, Buffer.alloc(SIZE))).toThrow('ENOSPC');
      truncateSync(ballast, statSync(ballast).size - leaving);
    },
    free: () => rmSync(ballast),
  };
}
