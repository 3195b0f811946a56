import { BadRow } from '@core/chart/patients/list-cells';
import { endInstant, startInstant } from '@core/care/calendar/instants';
import { splitTime, type WrittenTime } from '@core/record/imports/wearables/written-time';
import { MINUTE_MS } from '@core/record/wearables/stamp';
import { toUtcMidnight, type CalendarDate } from '@core/time/calendar-date';
import { isTimeZone } from '@core/time/time-zone';
import {
  DAY_MINUTES,
  toClockTime,
  toMinutes,
  wallClockAt,
  type ClockTime,
} from '@core/time/wall-clock';
import { readComingDate, type Cells } from './cells';

export type TimeField = 'date' | 'start' | 'end' | 'minutes' | 'zone';

export interface Times {
  date: CalendarDate;
  startTime: ClockTime;
  endTime: ClockTime;
  startsAt: Date;
  endsAt: Date;
}

interface Setting {
  /** The branch's. */
  timeZone: string;
  today: CalendarDate;
  usualMinutes: number;
}

type Written = WrittenTime & { zone: string | undefined };

// People write EST in summer too, so these name a place and not an offset.
const AMERICAN_ZONES: [RegExp, string][] = [
  [/^(?:E[SD]?T|Eastern\b.*)$/i, 'America/New_York'],
  [/^(?:C[SD]?T|Central(?: (?:Standard |Daylight )?Time(?: \(US.*)?)?)$/i, 'America/Chicago'],
  [/^(?:M[SD]?T|Mountain\b.*)$/i, 'America/Denver'],
  [/^(?:P[SD]?T|Pacific(?: (?:Standard |Daylight )?Time(?: \(US.*)?)?)$/i, 'America/Los_Angeles'],
];

function zoneNamed(name: string, own: string): string | undefined {
  // Arizona keeps MST all year.
  if (/^MST$/i.test(name) && own === 'America/Phoenix') return own;
  const known = AMERICAN_ZONES.find(([words]) => words.test(name))?.[1];
  return known ?? (/\/|^UTC$/i.test(name) && isTimeZone(name) ? name : undefined);
}

function split(cells: Cells<TimeField>, field: TimeField, { timeZone }: Setting): Written {
  const text = cells.take(field);
  const [, rest = text, name] = /^(.*) \(?([ECMP][SD]?T|\w+\/\w+)\)?$/.exec(text) ?? [];
  const zone = name && zoneNamed(name, timeZone);
  const written = splitTime(zone ? rest : text);
  if (!written) throw cells.refuse(field, 'is not a time');
  return { ...written, zone };
}

function instantOf(
  date: CalendarDate,
  { milliseconds, offset, zone }: Written,
  usual: string,
): Date {
  const minutes = Math.floor((milliseconds ?? 0) / MINUTE_MS);
  if (offset !== null)
    return new Date(
      toUtcMidnight(date).getTime() + (minutes - (offset === 'utc' ? 0 : offset)) * MINUTE_MS,
    );
  const instant = startInstant(date, toClockTime(minutes), zone ?? usual);
  if (!instant) throw new BadRow('Its time does not exist on that day, when the clocks go forward');
  return instant;
}

/** Such as 45, 45 min, 1 hour or 0:45. */
function readMinutes(text: string): number | undefined {
  const [, hours = '0', minutes = '0'] =
    /^(\d\d?):(\d\d)(?::00)?$/.exec(text) ??
    /^(?:(\d+(?:\.\d+)?) ?h(?:ou)?r?s? ?)?(?:(\d+)(?:[.,]0+)? ?(?:m|mins?|minutes?)?)?$/i.exec(
      text,
    ) ??
    [];
  return [Math.round(Number(hours) * 60 + Number(minutes))].find(
    (total) => total > 0 && total < DAY_MINUTES,
  );
}

/** On the branch's clock. A time is taken to be on it already, unless it or its row names a zone. */
export function readTimes(cells: Cells<TimeField>, setting: Setting): Times {
  const { timeZone, today, usualMinutes } = setting;
  const [day, time] = [split(cells, 'date', setting), split(cells, 'start', setting)];
  const dateField = day.date ? 'date' : 'start';
  const written = readComingDate(day.date || time.date, cells.orderOf(dateField), today);
  if (!written)
    throw cells.refuse(cells.columns.fields.includes('date') ? 'date' : 'start', 'is not a date');
  if (time.milliseconds === null && time.date && dateField === 'date')
    throw cells.refuse('start', 'is not a time');
  // Midnight beside a date is how a database writes that there is no time.
  const start =
    time.date === '' && time.milliseconds !== null
      ? time
      : [time, day].find(
          (each) => each.milliseconds || (each.milliseconds === 0 && each.offset !== null),
        );
  if (!start) throw new BadRow('It has no time of day');

  const named = cells.take('zone');
  const zone = start.zone ?? (named ? zoneNamed(named, timeZone) : timeZone);
  if (!zone && start.offset === null) throw cells.refuse('zone', 'is not a known time zone');
  const startsAt = instantOf(written, start, zone ?? timeZone);

  const end = split(cells, 'end', setting);
  if (end.milliseconds === null && end.date) throw cells.refuse('end', 'is not a time');
  const endDay = readComingDate(end.date, cells.orderOf('end'), today) ?? written;
  const minutes =
    end.milliseconds === null
      ? (cells.takeAs('minutes', readMinutes) ?? usualMinutes)
      : (instantOf(
          endDay,
          { ...end, offset: end.offset ?? start.offset },
          zone ?? timeZone,
        ).getTime() -
          startsAt.getTime()) /
        MINUTE_MS;
  if (end.milliseconds !== null) cells.take('minutes');
  if (minutes <= 0) throw cells.refuse('end', 'is not after the start');

  const { date, time: startTime } = wallClockAt(startsAt, timeZone);
  const until = wallClockAt(new Date(startsAt.getTime() + minutes * MINUTE_MS), timeZone);
  const isOvernight = until.date !== date || toMinutes(until.time) <= toMinutes(startTime);
  if (isOvernight) cells.remarks.push('It runs past midnight, and is cut off there');
  const endTime = isOvernight ? '23:59' : until.time;
  const endsAt = endInstant(date, endTime, timeZone);
  if (!endsAt || endsAt <= startsAt)
    throw new BadRow('Its end does not fit on the clock of that day');
  return { date, startTime, endTime, startsAt, endsAt };
}
