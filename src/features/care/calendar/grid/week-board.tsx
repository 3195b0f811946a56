import { useEffect, useRef, type ReactNode } from 'react';
import type { Appointment } from '@core/care/calendar/appointment-contract';
import { overlaps, type Span } from '@core/care/calendar/availability';
import { formatTime } from '@core/care/calendar/format';
import { DAY_MINUTES, minutesOf, toClockTime, type WallClock } from '@core/time/wall-clock';
import { cn } from '@/components/ui/class-names';
import type { Opening } from '../booking-dialog';
import type { GridColumn } from './columns';
import { VisitBlock } from './visit-block';

const HOURS: Span[] = Array.from({ length: 24 }, (_, hour) => ({
  startTime: toClockTime(hour * 60),
  endTime: toClockTime((hour + 1) * 60),
}));

function startingIn(hour: Span, visits: Appointment[]): Appointment[] {
  return visits
    .filter(({ startTime }) => hour.startTime <= startTime && startTime < hour.endTime)
    .toSorted((a, b) => a.startTime.localeCompare(b.startTime));
}

interface WeekBoardProps {
  columns: GridColumn[];
  chosenDate: string;
  now: WallClock;
  detailOf: (visit: Appointment) => string | null;
  onOpen: (id: string) => void;
  onBook: ((opening: Opening) => void) | undefined;
}

/** For a week too busy to draw to scale. Each hour is as tall as its visits need, so no name is cut short. */
export function WeekBoard({
  columns,
  chosenDate,
  now,
  detailOf,
  onOpen,
  onBook,
}: WeekBoardProps): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const opensOn = columns.findIndex(({ date }) => date === chosenDate) / columns.length;
  useEffect(() => {
    const element = scroller.current;
    element?.scrollTo({
      left: opensOn * (element.querySelector('tbody tr')?.clientWidth ?? 0) - 56 * opensOn,
    });
  }, [opensOn]);
  const hours = HOURS.filter((hour) =>
    columns.some(
      ({ open, visits }) =>
        startingIn(hour, visits).length > 0 ||
        open.some((span) => minutesOf(span) < DAY_MINUTES && overlaps(span, hour)),
    ),
  );
  return (
    <section
      ref={scroller}
      aria-label="Visits by hour"
      tabIndex={0}
      className="relative isolate h-[max(28rem,100dvh-20rem)] scroll-pt-14 scroll-pl-14 overflow-auto -outline-offset-2"
    >
      <table className="w-full min-w-216 table-fixed border-separate border-spacing-0">
        <thead>
          <tr className="*:sticky *:top-0 *:z-20 *:border-b *:bg-white">
            <th scope="col" className="left-0 z-30! w-14">
              <span className="sr-only">Hour</span>
            </th>
            {columns.map(({ title, note, date }) => (
              <th key={date} scope="col" className="border-l px-1 py-1.5 font-medium">
                <span className={cn('block', date === now.date && 'text-navy')}>{title}</span>{' '}
                <span className="block truncate text-xs font-normal text-muted">{note}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {hours.map((hour) => (
            <tr key={hour.startTime} className="*:border-b *:align-top">
              <th
                scope="row"
                className="sticky left-0 z-10 bg-white px-2 py-1 text-right text-xs font-normal whitespace-nowrap text-muted"
              >
                {formatTime(hour.startTime).replace(':00', '')}
              </th>
              {columns.map(({ date, label, providerId, open, away, visits }) => (
                <td
                  key={date}
                  className={cn(
                    'relative h-9 border-l p-0.5',
                    !open.some((span) => overlaps(span, hour)) && 'bg-canvas',
                  )}
                >
                  {onBook && (
                    <button
                      type="button"
                      tabIndex={-1}
                      aria-label={`Book a free time: ${label}, ${formatTime(hour.startTime)}`}
                      className="absolute inset-0 size-full hover:bg-navy-soft/50"
                      onClick={() => onBook({ date, providerId, startTime: hour.startTime })}
                    />
                  )}
                  <div className="relative grid grid-cols-1 gap-0.5">
                    {away.some((span) => overlaps(span, hour)) && (
                      <p className="px-1 text-xs text-muted">Time off</p>
                    )}
                    {startingIn(hour, visits).map((visit) => (
                      <VisitBlock
                        key={visit.id}
                        isStacked
                        visit={visit}
                        detail={detailOf(visit)}
                        className="py-0.5"
                        onClick={() => onOpen(visit.id)}
                      />
                    ))}
                  </div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
