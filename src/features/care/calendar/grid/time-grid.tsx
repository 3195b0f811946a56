import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import type { Appointment } from '@core/care/calendar/appointment-contract';
import { formatStart, formatTime } from '@core/care/calendar/format';
import { intoLanes } from '@core/care/calendar/lanes';
import { OPEN_STATUSES } from '@core/care/calendar/visit-status';
import {
  DAY_MINUTES,
  minutesOf,
  toClockTime,
  toMinutes,
  type WallClock,
} from '@core/time/wall-clock';
import { cn } from '@/components/ui/class-names';
import { useRight } from '@/hooks/session';
import type { Opening } from '../booking-dialog';
import { useChangeVisit } from '../use-change-visit';
import { ColumnGround } from './column-ground';
import { widthOf, type GridColumn } from './columns';
import { across, extentOf, PIXELS_PER_MINUTE, STEP, sumOf } from './geometry';
import { useCarry, type Carried } from './use-carry';
import { VisitBlock } from './visit-block';

const HOURS = Array.from({ length: 23 }, (_, index) => (index + 1) * 60);
const USUAL_OPENING = 8 * 60;

/** In rem, the least at which a long last name can be read. A busy week scrolls sideways before it gets narrower. */
const LANE_WIDTH = 4.5;

/** The minute to open on: shortly before now in the course of a working day, or else its start. */
function firstInSight(columns: GridColumn[], now: WallClock): number {
  const spans = columns.flatMap(({ open, visits }) => [
    ...open.filter((span) => minutesOf(span) < DAY_MINUTES),
    ...visits,
  ]);
  if (spans.length === 0) return USUAL_OPENING;
  const first = Math.min(...spans.map(({ startTime }) => toMinutes(startTime)));
  const isUnderWay =
    columns.every(({ date }) => date === now.date) &&
    spans.some(({ endTime }) => endTime > now.time);
  return isUnderWay ? Math.max(first, toMinutes(now.time) - 120) : first;
}

function Ghost({ carried, widths }: { carried: Carried; widths: number[] }): ReactNode {
  const { visit, column, start } = carried;
  const span = { startTime: toClockTime(start), endTime: toClockTime(start + minutesOf(visit)) };
  return (
    <div
      // A new function at each step, so that React calls it again.
      ref={(element) => {
        element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      }}
      className="pointer-events-none absolute z-5 scroll-mt-14 scroll-ml-14 truncate rounded-md bg-navy px-2 py-1 text-xs font-medium text-white shadow-lg"
      style={{ ...extentOf(span), ...across(widths, column) }}
    >
      {formatTime(span.startTime)} · {visit.patientInfo.lastName}
    </div>
  );
}

interface TimeGridProps {
  columns: GridColumn[];
  /** Scrolled into sight where the columns do not all fit. */
  chosenDate: string;
  /** Where a visit was just booked, which is scrolled into sight once it is drawn. */
  booked: Opening | null;
  now: WallClock;
  detailOf: (visit: Appointment) => string | null;
  /** Where a visit takes place once it is dropped at this time. */
  branchAfter: (visit: Appointment, to: Opening) => { id: string; name: string };
  onOpen: (id: string) => void;
  onBook: ((opening: Opening) => void) | undefined;
}

/** Laid out by wall-clock time alone, so it looks the same wherever the browser is. */
export function TimeGrid({
  columns,
  chosenDate,
  booked,
  now,
  detailOf,
  branchAfter,
  onOpen,
  onBook,
}: TimeGridProps): ReactNode {
  const mayMove = useRight('manage-appointments');
  const { save, question } = useChangeVisit();
  const hintId = useId();
  const scroller = useRef<HTMLElement>(null);
  // One list for all the columns, so that a visit keeps its element, and the focus, when it moves.
  const blocks = columns.flatMap(({ visits }, column) =>
    intoLanes(visits).map((each) => ({ ...each, column })),
  );
  const widths = columns.map(widthOf);
  const percentOf = (column: number): number => ((widths[column] ?? 0) / sumOf(widths)) * 100;
  const [opensAt] = useState(() => firstInSight(columns, now));
  const [opensOn] = useState(
    () =>
      sumOf(
        widths.slice(
          0,
          columns.findIndex(({ date }) => date === chosenDate),
        ),
      ) / sumOf(widths),
  );
  useEffect(() => {
    const element = scroller.current;
    const grid = element?.querySelector('[data-grid]');
    element?.scrollTo({
      top: (opensAt - STEP) * PIXELS_PER_MINUTE,
      left: opensOn * (grid?.clientWidth ?? 0),
    });
  }, [opensAt, opensOn]);
  const bookedBlock = useRef<HTMLDivElement>(null);
  const bookedId = blocks.find(
    ({ item }) =>
      item.appointmentDate === booked?.date &&
      item.startTime === booked.startTime &&
      item.providerId === booked.providerId,
  )?.item.id;
  useEffect(() => {
    if (bookedId) bookedBlock.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [bookedId]);

  const { carried, handlersFor } = useCarry({
    widths,
    onOpen,
    async onDrop({ visit, column, start }) {
      const { appointmentDate, startTime, providerId, branchId } = visit;
      const to = {
        date: columns[column]?.date ?? appointmentDate,
        startTime: toClockTime(start),
        providerId: columns[column]?.providerId ?? providerId,
      };
      const branch = branchAfter(visit, to);
      await save({
        visit,
        change: {
          appointmentDate: to.date,
          startTime: to.startTime,
          providerId: to.providerId,
          branchId: branch.id,
        },
        undo: { appointmentDate, startTime, providerId, branchId },
        done: `Moved to ${formatStart(to.date, to.startTime)}${branch.id === branchId ? '' : `, at ${branch.name}`}`,
        isPast: `${to.date} ${toClockTime(start + minutesOf(visit))}` <= `${now.date} ${now.time}`,
      });
    },
  });

  const isMovable = (visit: Appointment): boolean =>
    mayMove && !visit.isReadOnly && OPEN_STATUSES.includes(visit.status);
  return (
    <>
      <section
        ref={scroller}
        aria-label="Visits by time"
        // With no visit to focus, the keyboard could not scroll it.
        tabIndex={blocks.length === 0 ? 0 : undefined}
        className="relative isolate h-[max(28rem,100dvh-20rem)] scroll-pt-14 scroll-pl-14 overflow-auto -outline-offset-2"
      >
        <div style={{ minWidth: `${3.5 + sumOf(widths) * LANE_WIDTH}rem` }}>
          <div className="sticky top-0 z-20 flex border-b bg-white">
            <div className="sticky left-0 w-14 shrink-0 bg-white" />
            {columns.map(({ title, note, date, providerId }, place) => (
              <div
                key={`${date} ${providerId}`}
                className="min-w-0 border-l px-1 py-1.5 text-center"
                style={{ width: `calc((100% - 3.5rem) * ${percentOf(place) / 100})` }}
              >
                <p className={cn('truncate font-medium', date === now.date && 'text-navy')}>
                  {title}
                </p>
                <p className="truncate text-xs text-muted">{note}</p>
              </div>
            ))}
          </div>
          <div className="flex" style={{ height: DAY_MINUTES * PIXELS_PER_MINUTE }}>
            <div className="sticky left-0 z-10 w-14 shrink-0 bg-white" aria-hidden>
              {HOURS.map((minutes) => (
                <span
                  key={minutes}
                  className="absolute right-2 -translate-y-1/2 text-xs text-muted"
                  style={{ top: minutes * PIXELS_PER_MINUTE }}
                >
                  {formatTime(toClockTime(minutes)).replace(':00', '')}
                </span>
              ))}
            </div>
            <div data-grid className="relative flex min-w-0 grow">
              {columns.map((column, place) => (
                <ColumnGround
                  key={`${column.date} ${column.providerId}`}
                  column={column}
                  width={percentOf(place)}
                  now={now}
                  onBook={
                    onBook &&
                    ((startTime) =>
                      onBook({ date: column.date, providerId: column.providerId, startTime }))
                  }
                />
              ))}
              {blocks.map(({ item: visit, column, lane, lanes }) => (
                <div
                  key={visit.id}
                  ref={visit.id === bookedId ? bookedBlock : undefined}
                  className={cn(
                    'absolute min-h-6 p-px',
                    carried?.visit.id === visit.id && 'opacity-50',
                  )}
                  style={{
                    ...extentOf(visit),
                    ...across(widths, column, lane / lanes, 1 / lanes),
                  }}
                >
                  <VisitBlock
                    visit={visit}
                    detail={detailOf(visit)}
                    {...(isMovable(visit)
                      ? { ...handlersFor(visit, column), 'aria-describedby': hintId }
                      : { onClick: () => onOpen(visit.id) })}
                  />
                </div>
              ))}
              {carried && <Ghost carried={carried} widths={widths} />}
            </div>
          </div>
        </div>
      </section>
      {mayMove && (
        <p id={hintId} className="border-t px-4 py-2 text-xs text-muted max-md:hidden">
          To move a visit, drag it, or focus it and use the arrow keys. Enter saves, and Escape puts
          it back.
        </p>
      )}
      <output className="sr-only">
        {carried && `${columns[carried.column]?.label}, ${formatTime(toClockTime(carried.start))}`}
      </output>
      {question}
    </>
  );
}
