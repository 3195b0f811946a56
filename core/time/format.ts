import {
  daysBetween,
  localDateOf,
  toUtcMidnight,
  wholeMonthsBetween,
  type CalendarDate,
} from './calendar-date';

const dateFormat = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

/** "Nov 1, 2017": the month is spelled so that nobody has to guess the order. */
export function formatDate(date: CalendarDate): string {
  return dateFormat.format(toUtcMidnight(date));
}

/** An ISO instant on this device's clock: "Nov 1, 2017, 9:30 AM". */
export function formatInstant(instant: string): string {
  return new Date(instant).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' });
}

/** The day of an ISO instant, on this device's clock. */
export function formatDayOf(instant: string): string {
  return formatDate(localDateOf(new Date(instant)));
}

/** "1 result", "2,000 results". */
export function countOf(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? singular : plural}`;
}

/** The time since a date, in the unit a clinician would use: days, then months, then years. */
export function formatAge(since: CalendarDate, today: CalendarDate): string {
  const months = wholeMonthsBetween(since, today);
  if (months >= 24) return countOf(Math.floor(months / 12), 'year');
  if (months >= 2) return countOf(months, 'month');
  return countOf(Math.max(0, daysBetween(since, today)), 'day');
}

export function formatAgo(date: CalendarDate, today: CalendarDate): string {
  return date >= today ? 'today' : `${formatAge(date, today)} ago`;
}
