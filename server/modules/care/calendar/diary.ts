import { and, eq, ne, type Placeholder, type SQL } from 'drizzle-orm';
import { awayOn, freeSlots, shiftsOn } from '@core/care/calendar/availability';
import { formatStart } from '@core/care/calendar/format';
import { endInstant, startInstant } from '@core/care/calendar/instants';
import { stepFor, type Openings, type OpeningsQuery } from '@core/care/calendar/openings';
import { REQUESTS } from '@core/care/calendar/rules';
import { addDays, toUtcMidnight, type CalendarDate } from '@core/time/calendar-date';
import {
  daysFrom,
  toClockTime,
  toMinutes,
  wallClockAt,
  type ClockTime,
} from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { appointments, heldTimes, workingHours } from '@server/db/schema/calendar';
import { Refusal } from '@server/http/refusal';
import {
  freeAgainAt,
  heldDuring,
  holdsInTheWayOf,
  readAbsences,
  stretchOf,
  visitsInTheWayOf,
  type Instants,
  type Place,
  type Stretch,
} from './clashes';

/** A provider at a branch. */
export interface Post extends Pick<Place, 'practiceId' | 'providerId' | 'branchId'> {
  providerName: string;
  timeZone: string;
  leadHours: number;
}

export interface Wanted {
  minutes: number;
  bufferMinutes: number;
  /** Their own visits, at any practice, are in the way too. */
  patientId?: string;
  /** For someone who may not learn of their visits to other practices, even from a gap in the times. */
  onlyAt?: string;
  /** The visit being moved, which is not in its own way. */
  exceptId?: string;
}

export type Slot = Omit<Place, 'patientId'> & Instants;

interface Reading {
  db: Database;
  now: Date;
}

interface Diary {
  /** The times that patients are offered. */
  freeOn: (date: CalendarDate) => Slot[];
  /** A time that need not be one of the usual starts, if it is free. */
  freeAt: (date: CalendarDate, startTime: ClockTime) => Slot | undefined;
}

const instantsByZone = new Map<string, Instants | null>();
const MOST_REMEMBERED = 20_000;

/** Remembered, because every provider and every visitor asks about the same few hundred times. */
function instantsAt(
  date: CalendarDate,
  startTime: ClockTime,
  endTime: ClockTime,
  zone: string,
): Instants | null {
  const key = `${zone} ${date} ${startTime} ${endTime}`;
  const known = instantsByZone.get(key);
  if (known !== undefined) return known;
  const [startsAt, endsAt] = [startInstant(date, startTime, zone), endInstant(date, endTime, zone)];
  const length = (toMinutes(endTime) - toMinutes(startTime)) * 60_000;
  // One across a change of the clocks would not be as long as it says.
  const found =
    startsAt && endsAt && endsAt.getTime() - startsAt.getTime() === length
      ? { startsAt, endsAt }
      : null;
  if (instantsByZone.size >= MOST_REMEMBERED) instantsByZone.clear();
  instantsByZone.set(key, found);
  return found;
}

export function visitsOf(
  patientId: string | Placeholder,
  onlyAt: string | Placeholder | undefined,
): SQL | undefined {
  return and(
    eq(appointments.patientId, patientId),
    onlyAt ? eq(appointments.practiceId, onlyAt) : undefined,
  );
}

const TAKEN = {
  startsAt: appointments.startsAt,
  endsAt: appointments.endsAt,
  bufferMinutes: appointments.bufferMinutes,
};

function isAnother({ exceptId }: Given<Pick<Wanted, 'exceptId'>>): SQL | undefined {
  return exceptId ? ne(appointments.id, exceptId) : undefined;
}

const selectHours = prepared((db, { providerId }: Given<{ providerId: string }>) =>
  db.select().from(workingHours).where(eq(workingHours.providerId, providerId)),
);

const selectBusy = prepared(
  (db, given: Given<Stretch & Pick<Wanted, 'exceptId'> & { now: Date }>) => {
    const { startsAt, endsAt, bufferMinutes } = heldTimes;
    return db
      .select(TAKEN)
      .from(appointments)
      .where(and(visitsInTheWayOf(given), isAnother(given)))
      .unionAll(
        db
          .select({ startsAt, endsAt, bufferMinutes })
          .from(heldTimes)
          .where(holdsInTheWayOf(given, given.now)),
      );
  },
);

const selectOwn = prepared(
  (db, given: Given<Instants & Pick<Wanted, 'exceptId' | 'onlyAt'> & { patientId: string }>) =>
    db
      .select(TAKEN)
      .from(appointments)
      .where(and(visitsOf(given.patientId, given.onlyAt), heldDuring(given), isAnother(given))),
);

/** Compares numbers, since comparing dates as they are is much slower. */
function isClearOf(spans: Instants[], from: Date, until: Date): boolean {
  const [start, end] = [from.getTime(), until.getTime()];
  return !spans.some(
    ({ startsAt, endsAt }) => startsAt.getTime() < end && start < endsAt.getTime(),
  );
}

/** Working hours, less time off, visits and held times with their buffers, and the practice's lead time. */
export async function openDiary(
  { db, now }: Reading,
  { practiceId, providerId, branchId, timeZone, leadHours }: Post,
  { minutes, bufferMinutes, patientId, onlyAt, exceptId }: Wanted,
  first: CalendarDate,
  last: CalendarDate,
): Promise<Diary> {
  const soonest = new Date(now.getTime() + leadHours * 3_600_000);
  const lastDate = addDays(wallClockAt(now, timeZone).date, REQUESTS.daysAhead);
  // A day more at each end covers every zone.
  const range = {
    startsAt: toUtcMidnight(addDays(first, -1)),
    endsAt: toUtcMidnight(addDays(last, 2)),
  };
  const stretch = stretchOf({ ...range, providerId, bufferMinutes });

  const hours = await selectHours(db, { providerId });
  const absences = await readAbsences(db, providerId, first, last);
  const busy = (await selectBusy(db, { ...stretch, exceptId, now })).map((each) => ({
    startsAt: each.startsAt,
    endsAt: freeAgainAt(each),
  }));
  const own = patientId ? await selectOwn(db, { ...range, patientId, onlyAt, exceptId }) : [];

  function free(date: CalendarDate, step: number, only?: ClockTime): Slot[] {
    if (date > lastDate) return [];
    const shifts = shiftsOn(hours, date, branchId);
    const end = only && toClockTime(toMinutes(only) + minutes);
    const within =
      only && end
        ? shifts.flatMap((shift) =>
            shift.startTime <= only && end <= shift.endTime
              ? { startTime: only, endTime: end }
              : [],
          )
        : shifts;
    return freeSlots(within, awayOn(absences, date), minutes, step).flatMap(
      ({ startTime, endTime }) => {
        const instants = instantsAt(date, startTime, endTime, timeZone);
        if (!instants || instants.startsAt < soonest) return [];
        const { startsAt, endsAt } = instants;
        return isClearOf(busy, startsAt, freeAgainAt({ startsAt, endsAt, bufferMinutes })) &&
          isClearOf(own, startsAt, endsAt)
          ? { practiceId, providerId, branchId, date, startTime, endTime, startsAt, endsAt }
          : [];
      },
    );
  }
  const step = stepFor(minutes + bufferMinutes);
  return {
    freeOn: (date) => free(date, step),
    freeAt: (date, startTime) => free(date, step, startTime)[0],
  };
}

/** The provider must be locked. The refusal has the same words whatever its cause, which may be another patient. */
export async function claimTime(
  reading: Reading,
  post: Post,
  wanted: Wanted,
  startsAt: Date,
): Promise<Slot> {
  const { date, time } = wallClockAt(startsAt, post.timeZone);
  const diary = await openDiary(reading, post, wanted, date, date);
  const slot = diary.freeOn(date).find((each) => each.startsAt.getTime() === startsAt.getTime());
  if (slot) return slot;
  throw new Refusal(
    'clash',
    `${post.providerName} is not free on ${formatStart(date, time)}. Choose another time.`,
  );
}

/** A week of free times at any of the posts, by the dates of the person who is looking. */
export async function readOpenings(
  reading: Reading,
  posts: Post[],
  wanted: Wanted,
  { timeZone, startDate: asked }: OpeningsQuery,
): Promise<Openings> {
  const firstDate = wallClockAt(reading.now, timeZone).date;
  const lastDate = addDays(firstDate, REQUESTS.daysAhead);
  // The dates of two zones can be two apart.
  const from = addDays(asked ?? firstDate, -2);
  const until = addDays(asked ?? lastDate, REQUESTS.daysListed + 2);
  const diaries: Diary[] = [];
  for (const post of posts) diaries.push(await openDiary(reading, post, wanted, from, until));

  const dateOf = ({ startsAt }: Slot): CalendarDate => wallClockAt(startsAt, timeZone).date;
  const freeOn = (dates: CalendarDate[]): Slot[] =>
    dates
      .flatMap((date) => diaries.flatMap((diary) => diary.freeOn(date)))
      .toSorted((a, b) => a.startsAt.getTime() - b.startsAt.getTime());
  function firstFreeDate(): CalendarDate {
    const date = daysFrom(from, REQUESTS.daysAhead + 4).find((each) => freeOn([each]).length > 0);
    const [first] = date ? freeOn(daysFrom(date, 2)) : [];
    return first ? dateOf(first) : firstDate;
  }

  const startDate = asked ?? firstFreeDate();
  const week = daysFrom(startDate, REQUESTS.daysListed);
  const openings = freeOn(daysFrom(addDays(startDate, -2), week.length + 4))
    .filter((slot) => week.includes(dateOf(slot)))
    .map(({ startsAt, providerId, branchId }) => ({
      startsAt: startsAt.toISOString(),
      providerId,
      branchId,
    }));
  return { startDate, firstDate, lastDate, openings };
}
