import type { ReactNode } from 'react';
import type { Appointment } from '@core/care/calendar/appointment-contract';
import {
  awayOn,
  freeSlots,
  overlaps,
  shiftsOn,
  type Absence,
  type Span,
} from '@core/care/calendar/availability';
import { formatTime } from '@core/care/calendar/format';
import type { CalendarProvider } from '@core/care/calendar/hours-contract';
import { stepFor } from '@core/care/calendar/openings';
import type { VisitForm } from '@core/care/calendar/rules';
import { listAllAppointments, listAllTimeOff } from '@core/care/calendar/use-cases';
import { HOLDING_STATUSES } from '@core/care/calendar/visit-status';
import { addDays } from '@core/time/calendar-date';
import { addMinutes, wallClockAt } from '@core/time/wall-clock';
import { cn } from '@/components/ui/class-names';
import { useRead } from '@/hooks/use-cases';
import { useNow } from './use-now';

interface FreeTimeChipsProps {
  provider: CalendarProvider;
  timeZone: string;
  values: VisitForm;
  bufferMinutes: number;
  /** The visit being moved, which is not in its own way. */
  exceptId: string | undefined;
  onPick: (startTime: string) => void;
}

/** Suggestions only: staff may book outside working hours, and the server has the last word on clashes. */
export function FreeTimeChips({
  provider,
  timeZone,
  values,
  bufferMinutes,
  exceptId,
  onPick,
}: FreeTimeChipsProps): ReactNode {
  const { appointmentDate: date, startTime, branchId } = values;
  const day = { providerId: provider.id, startDate: date, endDate: date };
  // A visit at a branch in another zone may be on another date there.
  const around = { ...day, startDate: addDays(date, -1), endDate: addDays(date, 1) };
  const [visits, absences] = [useRead(listAllAppointments, around), useRead(listAllTimeOff, day)];
  const now = wallClockAt(useNow(), timeZone);
  if (provider.hours.length === 0) return null;

  const minutes = Number(values.minutes);
  const shifts = shiftsOn(provider.hours, date, branchId);
  // Taken times keep their place, so that the form's buttons stay put while a day loads.
  const slots = freeSlots(
    shifts,
    [],
    minutes,
    values.visitTypeId ? stepFor(minutes + bufferMinutes) : minutes,
  ).filter((slot) => `${date} ${slot.endTime}` > `${now.date} ${now.time}`);
  /** Widened by the buffer that must follow it, and by the one that the new visit needs before it. */
  function onThisClock(other: Appointment): Absence {
    const [start, end] = [
      wallClockAt(new Date(Date.parse(other.startsAt) - bufferMinutes * 60_000), timeZone),
      wallClockAt(new Date(Date.parse(other.endsAt) + other.bufferMinutes * 60_000), timeZone),
    ];
    return { startDate: start.date, startTime: start.time, endDate: end.date, endTime: end.time };
  }
  const held = visits.data?.filter(
    ({ id, status }) => id !== exceptId && HOLDING_STATUSES.includes(status),
  );
  const taken = held && absences.data && awayOn([...held.map(onThisClock), ...absences.data], date);
  const isTaken = (slot: Span): boolean => taken?.some((span) => overlaps(slot, span)) ?? false;
  const hasFailed = !taken && (visits.isError || absences.isError);
  const isInHours = shifts.some(
    (shift) => shift.startTime <= startTime && addMinutes(startTime, minutes) <= shift.endTime,
  );
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="text-muted">
        {hasFailed
          ? 'The free times could not be loaded.'
          : slots.every(isTaken)
            ? 'No free working time that day at this branch.'
            : 'Free that day'}
      </legend>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {slots.map((slot) => (
          <button
            key={slot.startTime}
            type="button"
            disabled={!taken || isTaken(slot)}
            aria-pressed={slot.startTime === startTime}
            onClick={() => onPick(slot.startTime)}
            className={cn(
              'min-h-9 rounded-full border px-3 font-medium text-navy enabled:hover:border-navy disabled:opacity-40 aria-pressed:border-navy aria-pressed:bg-navy aria-pressed:text-white sm:min-h-8',
              isTaken(slot) && 'line-through',
            )}
          >
            {formatTime(slot.startTime)}
          </button>
        ))}
      </div>
      <output className="block text-warning empty:hidden">
        {startTime && !isInHours && `This is outside the working hours of ${provider.name} here.`}
      </output>
    </fieldset>
  );
}
