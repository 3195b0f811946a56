import { vi } from 'vitest';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Only `Date` is replaced: timers keep running. */
export function startClock() {
  vi.setSystemTime('2026-03-16T15:00:00Z');
}

/** The clock never goes back, so sessions opened by earlier tests in the file may end. */
export function passTime(milliseconds: number) {
  vi.setSystemTime(Date.now() + milliseconds);
}
