/**
 * A day on the calendar, written YYYY-MM-DD. It is never turned into a local instant, so it reads
 * the same in every time zone. Two of them compare as strings.
 */
export type CalendarDate = string;

const DAY_MS = 24 * 60 * 60 * 1000;
const LATEST_ZONE_OFFSET_MS = 14 * 60 * 60 * 1000;

export function toUtcMidnight(date: CalendarDate): Date {
  return new Date(`${date}T00:00:00Z`);
}

function twoDigits(number: number): string {
  return number < 10 ? `0${number}` : `${number}`;
}

export function utcDateOf(instant: Date): CalendarDate {
  const year = instant.getUTCFullYear();
  // An import calls this for every reading, and `toISOString` takes several times as long.
  return year >= 1000 && year <= 9999
    ? `${year}-${twoDigits(instant.getUTCMonth() + 1)}-${twoDigits(instant.getUTCDate())}`
    : instant.toISOString().slice(0, 10);
}

/** The date on this device's wall clock. */
export function localDateOf(instant: Date): CalendarDate {
  return utcDateOf(new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000));
}

export function isCalendarDate(text: string): boolean {
  if (!/^(?!0000)\d{4}-\d{2}-\d{2}$/.test(text)) return false;
  const midnight = toUtcMidnight(text);
  // Date rolls February 30 over into March, so the day must survive the round trip.
  return !Number.isNaN(midnight.getTime()) && utcDateOf(midnight) === text;
}

export function latestDateAnywhere(now: Date): CalendarDate {
  return utcDateOf(new Date(now.getTime() + LATEST_ZONE_OFFSET_MS));
}

/** True when the day has not begun anywhere, so that browser and server agree in any zones. */
export function isInFuture(date: CalendarDate, now: Date = new Date()): boolean {
  return date > latestDateAnywhere(now);
}

export function addDays(date: CalendarDate, days: number): CalendarDate {
  return utcDateOf(new Date(toUtcMidnight(date).getTime() + days * DAY_MS));
}

export function daysBetween(from: CalendarDate, to: CalendarDate): number {
  return (toUtcMidnight(to).getTime() - toUtcMidnight(from).getTime()) / DAY_MS;
}

export function wholeMonthsBetween(from: CalendarDate, to: CalendarDate): number {
  const [start, end] = [toUtcMidnight(from), toUtcMidnight(to)];
  const months =
    (end.getUTCFullYear() - start.getUTCFullYear()) * 12 + end.getUTCMonth() - start.getUTCMonth();
  return end.getUTCDate() < start.getUTCDate() ? months - 1 : months;
}

/** It stops at a month's last day, where the month has no such date. */
export function monthsBefore(date: CalendarDate, months: number): CalendarDate {
  const start = toUtcMidnight(date);
  const [year, month] = [start.getUTCFullYear(), start.getUTCMonth() - months];
  const [sameDay, lastDay] = [
    Date.UTC(year, month, start.getUTCDate()),
    Date.UTC(year, month + 1, 0),
  ];
  return utcDateOf(new Date(Math.min(sameDay, lastDay)));
}
