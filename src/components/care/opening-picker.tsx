import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { formatLongDay, formatTime, formatWeekday, formatZone } from '@core/care/calendar/format';
import type { Opening, Openings } from '@core/care/calendar/openings';
import { REQUESTS } from '@core/care/calendar/rules';
import type { CalendarDate } from '@core/time/calendar-date';
import { daysFrom, wallClockAt } from '@core/time/wall-clock';
import { Button } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { WeekStepper } from './week-stepper';

interface OpeningPickerProps {
  query: UseQueryResult<Openings>;
  /** The one that the query named. */
  timeZone: string;
  onWeek: (startDate: CalendarDate) => void;
  onPick: (opening: Opening) => void;
  isOffered?: (opening: Opening) => boolean;
  /** The start that is marked as chosen. */
  chosen?: string;
}

function Week({
  week,
  timeZone,
  onWeek,
  onPick,
  isOffered = (): boolean => true,
  chosen,
}: Omit<OpeningPickerProps, 'query'> & { week: Openings }): ReactNode {
  const [askedDate, setAskedDate] = useState<CalendarDate>();
  const dates = daysFrom(week.startDate, REQUESTS.daysListed);
  // A time at which several providers are free is offered once.
  const times = [
    ...new Map(
      week.openings
        .filter(isOffered)
        .toReversed()
        .map((each) => [each.startsAt, each]),
    ).values(),
  ]
    .toReversed()
    .map((opening) => ({ opening, ...wallClockAt(new Date(opening.startsAt), timeZone) }));
  const hasTimes = (day: CalendarDate | undefined): boolean =>
    times.some((each) => each.date === day);
  const date = hasTimes(askedDate) ? askedDate : times[0]?.date;
  const ofDay = times.filter((each) => each.date === date);
  // On the night that the clocks go back, an hour is shown twice.
  const isShownTwice = new Set(ofDay.map(({ time }) => time)).size < ofDay.length;
  return (
    <div className="space-y-4">
      <WeekStepper {...week} onWeek={onWeek} />
      <fieldset aria-label="Day" className="grid min-w-0 grid-cols-7 gap-1">
        {dates.map((day) => (
          <button
            key={day}
            type="button"
            aria-label={formatLongDay(day)}
            aria-pressed={day === date}
            disabled={!hasTimes(day)}
            onClick={() => setAskedDate(day)}
            className="grid min-h-14 place-content-center rounded-lg border text-navy enabled:hover:border-navy disabled:border-transparent disabled:text-muted disabled:opacity-50 aria-pressed:border-navy aria-pressed:bg-navy aria-pressed:text-white"
          >
            <span className="text-xs">{formatWeekday(day)}</span>
            <span className="text-base font-medium">{Number(day.slice(8))}</span>
          </button>
        ))}
      </fieldset>
      {date ? (
        <fieldset className="min-w-0">
          <legend className="mb-2">
            <span className="block font-medium">{formatLongDay(date)}</span>{' '}
            <span className="text-muted">Times are in {formatZone(timeZone)}.</span>
          </legend>
          <div className="grid grid-cols-3 gap-2 sm:grid-cols-4">
            {ofDay.map(({ opening, time }) => (
              <Button
                key={opening.startsAt}
                variant={opening.startsAt === chosen ? 'primary' : 'secondary'}
                aria-pressed={chosen === undefined ? undefined : opening.startsAt === chosen}
                className="px-0!"
                onClick={() => onPick(opening)}
              >
                {isShownTwice
                  ? new Date(opening.startsAt).toLocaleTimeString('en-US', {
                      timeZone,
                      hour: 'numeric',
                      minute: '2-digit',
                      timeZoneName: 'short',
                    })
                  : formatTime(time)}
              </Button>
            ))}
          </div>
        </fieldset>
      ) : (
        <p className="py-6 text-center text-muted">
          Nothing is free in this week. Try another, or call the practice.
        </p>
      )}
    </div>
  );
}

/** Free times by day, on the clock of the person who is looking. */
export function OpeningPicker({ query, ...props }: OpeningPickerProps): ReactNode {
  return <Loaded query={query}>{(week) => <Week week={week} {...props} />}</Loaded>;
}
