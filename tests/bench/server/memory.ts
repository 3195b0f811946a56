import { existsSync, readFileSync } from 'node:fs';

/** A field of Linux's own account of a process, such as `VmHWM` for its peak. NaN once it has ended. */
export function megabytesOf(pid: number | undefined, field: string): number {
  const path = `/proc/${pid}/status`;
  const status = existsSync(path) ? readFileSync(path, 'utf8') : '';
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024;
}
