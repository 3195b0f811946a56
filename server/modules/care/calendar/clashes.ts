import {
  and,
  eq,
  gt,
  gte,
  inArray,
  lt,
  lte,
  ne,
  or,
  sql,
  type Placeholder,
  type SQL,
} from 'drizzle-orm';
import { awayOn, overlaps, type Absence } from '@core/care/calendar/availability';
import { formatShortDay, formatTimes } from '@core/care/calendar/format';
import { HOLDING_STATUSES } from '@core/care/calendar/visit-status';
import { fullName } from '@core/people/name';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { appointments, heldTimes, timeOff } from '@server/db/schema/calendar';
import { EARLIEST, readVisits, type VisitRow } from './read-visits';

export type Instants = Pick<VisitRow, 'startsAt' | 'endsAt'>;

/** Who meets whom, where and when. */
export type Place = Pick<
  VisitRow,
  'practiceId' | 'patientId' | 'providerId' | 'branchId' | 'date' | 'startTime' | 'endTime'
>;

const isHolding = inArray(appointments.status, HOLDING_STATUSES).inlineParams();

/** Compared as instants, because two branches may keep different time. */
export function heldDuring({ startsAt, endsAt }: Given<Instants>): SQL | undefined {
  return and(isHolding, lt(appointments.startsAt, endsAt), gt(appointments.endsAt, startsAt));
}

/** What a visit takes of its provider's day. */
export type Claim = Instants & Pick<VisitRow, 'providerId' | 'bufferMinutes'>;

export function freeAgainAt({ endsAt, bufferMinutes }: Omit<Claim, 'providerId'>): Date {
  return new Date(endsAt.getTime() + bufferMinutes * 60_000);
}

/** A provider's time from a start until they are free again. */
export type Stretch = Instants & Pick<VisitRow, 'providerId'>;

export function stretchOf(claim: Claim): Stretch {
  return { providerId: claim.providerId, startsAt: claim.startsAt, endsAt: freeAgainAt(claim) };
}

/** A buffer is the provider's time, and so keeps only that provider's visits away. */
function inTheWayOf(
  table: typeof appointments | typeof heldTimes,
  stretch: Given<Stretch>,
): SQL | undefined {
  const start = sql`${sql.param(stretch.startsAt, table.startsAt)}::timestamptz`;
  return and(
    eq(table.providerId, stretch.providerId),
    // No visit with its buffer lasts two days, and the index can then skip the provider's past.
    gt(table.startsAt, sql`${start} - interval '48 hours'`),
    lt(table.startsAt, stretch.endsAt),
    sql`${table.endsAt} + make_interval(mins => ${table.bufferMinutes}) > ${start}`,
  );
}

export function visitsInTheWayOf(stretch: Given<Stretch>): SQL | undefined {
  return and(isHolding, inTheWayOf(appointments, stretch));
}

export function holdsInTheWayOf(stretch: Given<Stretch>, now: Date | Placeholder): SQL | undefined {
  return and(gt(heldTimes.expiresAt, now), inTheWayOf(heldTimes, stretch));
}

const selectAbsences = prepared(
  (db, given: Given<{ providerId: string; first: CalendarDate; last: CalendarDate }>) =>
    db
      .select()
      .from(timeOff)
      .where(
        and(
          eq(timeOff.providerId, given.providerId),
          lte(timeOff.startDate, given.last),
          gte(timeOff.endDate, given.first),
        ),
      ),
);

export function readAbsences(
  db: Database,
  providerId: string,
  first: CalendarDate,
  last: CalendarDate,
): Promise<Absence[]> {
  return selectAbsences(db, { providerId, first, last });
}

/** For staff. Visits to other practices do not count: even a bare refusal would tell of them. */
export async function findClash(
  { db, now }: { db: Database; now: Date },
  wanted: Place & Claim,
  providerName: string,
  exceptId?: string,
): Promise<string | null> {
  const { practiceId, providerId, patientId, date } = wanted;
  const stretch = stretchOf(wanted);
  const clashing = and(
    eq(appointments.practiceId, practiceId),
    or(visitsInTheWayOf(stretch), and(eq(appointments.patientId, patientId), heldDuring(wanted))),
    exceptId ? ne(appointments.id, exceptId) : undefined,
  );
  const [other] = await readVisits(db, clashing, EARLIEST);
  if (other) {
    const { visit, branch } = other;
    const names = [other.providerName, fullName(other.patient)];
    const [who, whom] = visit.providerId === providerId ? names : names.toReversed();
    const where = branch.id === wanted.branchId ? '' : ` at ${branch.name}`;
    const when = `${formatShortDay(visit.date)}, ${formatTimes(visit)}`;
    const overlapsVisit = visit.startsAt < wanted.endsAt && wanted.startsAt < visit.endsAt;
    const buffer = visit.startsAt < wanted.startsAt ? visit.bufferMinutes : wanted.bufferMinutes;
    const why = overlapsVisit ? '' : `, and needs ${buffer} minutes between the two`;
    return `${who} already has a visit with ${whom}${where} on ${when}${why}.`;
  }

  const when = `${formatShortDay(date)}, ${formatTimes(wanted)}`;
  const away = awayOn(await readAbsences(db, providerId, date, date), date);
  if (away.some((span) => overlaps(span, wanted)))
    return `${providerName} has time off on ${when}.`;

  const [held] = await db.select().from(heldTimes).where(holdsInTheWayOf(stretch, now)).limit(1);
  if (!held) return null;
  const whom = held.onlineBookingId ? 'who is booking online' : 'on the waiting list';
  return `${formatShortDay(held.date)}, ${formatTimes(held)} with ${providerName} is held for someone ${whom}.`;
}
