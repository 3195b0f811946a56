import type { CalendarDate } from '@core/time/calendar-date';
import { toClockTime, toMinutes, weekdayOf, type ClockTime } from '@core/time/wall-clock';

/** Part of one day. It includes its start and not its end. */
export interface Span {
  startTime: ClockTime;
  endTime: ClockTime;
}

export interface Shift extends Span {
  branchId: string;
  weekday: number;
}

/** From `startTime` on its first day to `endTime` on its last. */
export interface Absence extends Span {
  startDate: CalendarDate;
  endDate: CalendarDate;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.startTime < b.endTime && b.startTime < a.endTime;
}

export function shiftsOn(hours: Shift[], date: CalendarDate, branchId?: string): Shift[] {
  const weekday = weekdayOf(date);
  return hours.filter(
    (shift) => shift.weekday === weekday && (!branchId || shift.branchId === branchId),
  );
}

/** The parts of one day that absences take. */
export function awayOn(absences: Absence[], date: CalendarDate): Span[] {
  return absences
    .filter(({ startDate, endDate }) => startDate <= date && date <= endDate)
    .map(({ startDate, startTime, endDate, endTime }) => ({
      startTime: startDate === date ? startTime : '00:00',
      endTime: endDate === date ? endTime : '24:00',
    }));
}

/** Slots of one length that start every `step` minutes of a shift, less those that touch something taken. */
export function freeSlots(shifts: Span[], taken: Span[], minutes: number, step = minutes): Span[] {
  return shifts
    .flatMap((shift) => {
      const first = toMinutes(shift.startTime);
      const length = Math.floor((toMinutes(shift.endTime) - first - minutes) / step) + 1;
      return Array.from({ length }, (_, index) => ({
        startTime: toClockTime(first + index * step),
        endTime: toClockTime(first + index * step + minutes),
      }));
    })
    .filter((slot) => !taken.some((span) => overlaps(slot, span)))
    .toSorted((a, b) => a.startTime.localeCompare(b.startTime));
}
