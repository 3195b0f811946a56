import type { ReactNode } from 'react';
import type { CalendarProvider } from '@core/contract/schedule';
import { awayOn, freeSlots, shiftsOn } from '@core/schedule/availability';
import { formatTime } from '@core/schedule/format';
import type { VisitForm } from '@core/schedule/rules';
import { listAllAppointments, listAllTimeOff } from '@core/schedule/use-cases';
import { HOLDING_STATUSES } from '@core/schedule/visit-status';
import { addMinutes, wallClockAt } from '@core/schedule/wall-clock';
import { useRead } from '@/platform/use-cases';
import { useNow } from './use-now';

interface FreeTimeChipsProps {
  provider: CalendarProvider;
  timeZone: string;
  values: VisitForm;
  /** The visit being moved, which is not in its own way. */
  exceptId: string | undefined;
  onPick: (startTime: string) => void;
}

/** Suggestions only: staff may book outside working hours, and the server has the last word on clashes. */
export function FreeTimeChips({
  provider,
  timeZone,
  values,
  exceptId,
  onPick,
}: FreeTimeChipsProps): ReactNode {
  const { appointmentDate: date, startTime, branchId } = values;
  const day = { providerId: provider.id, startDate: date, endDate: date };
  const { data: visits } = useRead(listAllAppointments, day);
  const { data: absences } = useRead(listAllTimeOff, day);
  const now = wallClockAt(useNow(), timeZone);
  if (!visits || !absences || provider.hours.length === 0) return null;

  const minutes = Number(values.minutes);
  const shifts = shiftsOn(provider.hours, date, branchId);
  const held = visits.filter(
    ({ id, status }) => id !== exceptId && HOLDING_STATUSES.includes(status),
  );
  const free = freeSlots(shifts, [...held, ...awayOn(absences, date)], minutes).filter(
    (slot) => `${date} ${slot.endTime}` > `${now.date} ${now.time}`,
  );
  const isInHours = shifts.some(
    (shift) => shift.startTime <= startTime && addMinutes(startTime, minutes) <= shift.endTime,
  );
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="text-muted">
        {free.length > 0 ? 'Free that day' : 'No free working time that day at this branch.'}
      </legend>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {free.map((slot) => (
          <button
            key={slot.startTime}
            type="button"
            aria-pressed={slot.startTime === startTime}
            onClick={() => onPick(slot.startTime)}
            className="min-h-9 rounded-full border px-3 font-medium text-navy hover:border-navy aria-pressed:border-navy aria-pressed:bg-navy aria-pressed:text-white sm:min-h-8"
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
