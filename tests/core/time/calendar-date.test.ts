import { birthDate } from '@core/rules/date';
import {
  addDays,
  daysBetween,
  isCalendarDate,
  isInFuture,
  localDateOf,
  monthsBefore,
} from '@core/time/calendar-date';
import { formatAge, formatAgo, formatDate } from '@core/time/format';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';

// At 10:30 UTC there are three different dates on Earth.
const NOW = new Date('2026-03-14T10:30:00Z');

describe.each([
  ['Pacific/Pago_Pago', '2026-03-13'],
  ['America/Chicago', '2026-03-14'],
  ['UTC', '2026-03-14'],
  ['Asia/Kathmandu', '2026-03-14'],
  ['Pacific/Kiritimati', '2026-03-15'],
])('in %s', (zone, today) => {
  beforeEach(() => {
    vi.stubEnv('TZ', zone);
    vi.setSystemTime(NOW);
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.useRealTimers();
  });

  it(`today is ${today}`, () => expect(localDateOf(NOW)).toBe(today));

  it('a birth date reads back as that date', async () => {
    // Loaded afresh, because a date format keeps the zone in which it was made.
    vi.resetModules();
    const format = await import('@core/time/format');
    expect(format.formatDate(birthDate.parse('2017-11-01'))).toBe('Nov 1, 2017');
  });

  it('a date is in the future only until it has begun somewhere', () => {
    expect(['2026-03-15', '2026-03-16'].map((date) => isInFuture(date))).toEqual([false, true]);
    expect(isInFuture('2026-03-15', new Date('2026-03-14T09:59:59Z'))).toBe(true);
  });

  it('days are counted across a change of the clocks', () => {
    expect(addDays('2025-11-01', 2)).toBe('2025-11-03');
    expect(daysBetween('2026-03-07', '2026-03-09')).toBe(2);
  });
});

it.each([
  ['2024-02-29', true],
  ['2023-02-29', false],
  ['1900-02-29', false],
  ['2024-04-31', false],
  ['2024-13-01', false],
  ['2024-1-1', false],
  ['0000-01-01', false],
  ['2024-01-01T00:00:00Z', false],
])('whether %s is a calendar date is %s', (text, expected) => {
  expect(isCalendarDate(text)).toBe(expected);
});

it.each([
  ['2026-03-13', '1 day'],
  ['2026-01-15', '58 days'],
  ['2026-01-14', '2 months'],
  ['2024-03-15', '23 months'],
  ['1986-03-15', '39 years'],
  ['1986-03-14', '40 years'],
])('someone born on %s is %s old on March 14, 2026', (born, age) => {
  expect(formatAge(born, '2026-03-14')).toBe(age);
});

it("calls a date from a zone ahead of the reader's today, and spells the month", () => {
  expect(formatAgo('2026-03-15', '2026-03-14')).toBe('today');
  expect(formatAgo('2026-03-04', '2026-03-14')).toBe('10 days ago');
  expect(formatDate('2026-03-04')).toBe('Mar 4, 2026');
});

it.each([
  ['2026-03-16', 0, '2026-03-16'],
  ['2026-03-31', 1, '2026-02-28'],
  ['2024-03-31', 1, '2024-02-29'],
  ['2024-02-29', 12, '2023-02-28'],
  ['2026-01-31', 2, '2025-11-30'],
  ['2026-03-16', 12 * 131, '1895-03-16'],
])('%s less %i months is %s', (date, months, expected) => {
  expect(monthsBefore(date, months)).toBe(expected);
});
