import type { Appointment } from '@core/care/calendar/appointment-contract';
import { awayOn, shiftsOn, type Span } from '@core/care/calendar/availability';
import { formatShortDay, formatWeekday } from '@core/care/calendar/format';
import type { CalendarProvider, TimeOff } from '@core/care/calendar/hours-contract';
import { intoLanes } from '@core/care/calendar/lanes';
import type { CalendarDate } from '@core/time/calendar-date';
import { countOf } from '@core/time/format';

export interface GridColumn {
  title: string;
  /** The title in full, for a screen reader. */
  label: string;
  note: string;
  date: CalendarDate;
  /** Set where the column is one provider's. */
  providerId?: string;
  open: Span[];
  away: Span[];
  visits: Appointment[];
}

export interface Contents {
  providers: CalendarProvider[];
  branchId: string | undefined;
  visits: Appointment[];
  absences: TimeOff[];
}

const WHOLE_DAY: Span = { startTime: '00:00', endTime: '24:00' };

/** Until hours are set, no part of the day is shaded as closed. */
function openOn(providers: CalendarProvider[], date: CalendarDate, branchId?: string): Span[] {
  const hours = providers.flatMap((provider) => provider.hours);
  return hours.length === 0 ? [WHOLE_DAY] : shiftsOn(hours, date, branchId);
}

function awayOf(
  { absences }: Contents,
  providerId: string | undefined,
  date: CalendarDate,
): Span[] {
  return awayOn(
    absences.filter((absence) => absence.providerId === providerId),
    date,
  );
}

/** One for each provider who belongs at the branch, and for anyone else with a visit that day. */
export function dayColumns(contents: Contents, date: CalendarDate): GridColumn[] {
  const { providers, branchId } = contents;
  return providers.flatMap((provider) => {
    const { id, name, isBookable, branchIds, hours } = provider;
    const visits = contents.visits.filter(
      (each) => each.providerId === id && each.appointmentDate === date,
    );
    const isHere =
      !branchId || branchIds.includes(branchId) || shiftsOn(hours, date, branchId).length > 0;
    if (visits.length === 0 && providers.length > 1 && !(isBookable && isHere)) return [];
    return {
      title: name,
      label: name,
      note: `${isBookable ? '' : 'Inactive · '}${countOf(visits.length, 'visit')}`,
      date,
      providerId: id,
      open: isBookable ? openOn([provider], date, branchId) : [],
      away: awayOf(contents, id, date),
      visits,
    };
  });
}

export function weekColumns(contents: Contents, dates: CalendarDate[]): GridColumn[] {
  const { providers, branchId } = contents;
  const providerId = providers.length === 1 ? providers[0]?.id : undefined;
  return dates.map((date) => {
    const visits = contents.visits.filter(({ appointmentDate }) => appointmentDate === date);
    const away = providers.filter(({ id }) => awayOf(contents, id, date).length > 0).length;
    return {
      title: `${formatWeekday(date)} ${Number(date.slice(8))}`,
      label: formatShortDay(date),
      note: `${countOf(visits.length, 'visit')}${away && !providerId ? ` · ${away} off` : ''}`,
      date,
      providerId,
      open: openOn(providers, date, branchId),
      away: awayOf(contents, providerId, date),
      visits,
    };
  });
}

/** In lanes. A provider's own column is a little wider than one, for their name or the time off. */
export function widthOf({ providerId, visits }: GridColumn): number {
  return Math.max(providerId ? 1.6 : 1, ...intoLanes(visits).map(({ lanes }) => lanes));
}
