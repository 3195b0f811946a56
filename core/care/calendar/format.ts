import { formatAmount, type Currency } from '@core/money/currency';
import { toUtcMidnight, type CalendarDate } from '@core/time/calendar-date';
import { toMinutes, wallClockAt, type ClockTime } from '@core/time/wall-clock';

function dayFormat(options: Intl.DateTimeFormatOptions): (date: CalendarDate) => string {
  const format = new Intl.DateTimeFormat('en-US', { ...options, timeZone: 'UTC' });
  return (date) => format.format(toUtcMidnight(date));
}

/** "Monday, March 16, 2026". */
export const formatLongDay = dayFormat({ dateStyle: 'full' });
/** "Mon, Mar 16". */
export const formatShortDay = dayFormat({ weekday: 'short', month: 'short', day: 'numeric' });
export const formatWeekday = dayFormat({ weekday: 'short' });
export const formatMonth = dayFormat({ month: 'short' });

/** "9:30 AM". */
export function formatTime(time: ClockTime): string {
  if (time === '24:00') return 'midnight';
  const hour = Math.floor(toMinutes(time) / 60);
  return `${hour % 12 || 12}:${time.slice(3)} ${hour < 12 ? 'AM' : 'PM'}`;
}

/** "9:00 to 9:30 AM", or "11:30 AM to 12:15 PM". */
export function formatTimes(span: { startTime: ClockTime; endTime: ClockTime }): string {
  const [start, end] = [formatTime(span.startTime), formatTime(span.endTime)];
  const isOneHalf = start.slice(-2) === end.slice(-2);
  return `${isOneHalf ? start.slice(0, -3) : start} to ${end}`;
}

/** "Mon, Mar 16 at 9:30 AM". */
export function formatStart(date: CalendarDate, time: ClockTime): string {
  return `${formatShortDay(date)} at ${formatTime(time)}`;
}

/** The same for an ISO instant, on the clock of a zone. */
export function formatStartIn(timeZone: string, instant: string): string {
  const { date, time } = wallClockAt(new Date(instant), timeZone);
  return formatStart(date, time);
}

/** "Central Time". */
export function formatZone(timeZone: string): string {
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longGeneric' });
  return format.formatToParts().find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
}

/** "$120", or "$89.50". */
export function formatPrice(amount: number, currency: Currency): string {
  return formatAmount(amount, currency, { isBrief: true });
}

/** "30 minutes · By video · $120". */
export function describeVisitType(
  type: {
    minutes: number;
    isVideo: boolean;
    priceCents: number | null;
  },
  currency: Currency,
): string {
  const price =
    type.priceCents === null
      ? []
      : [type.priceCents === 0 ? 'Free' : formatPrice(type.priceCents, currency)];
  return [`${type.minutes} minutes`, type.isVideo ? 'By video' : 'In person', ...price].join(' · ');
}
