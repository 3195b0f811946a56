import { and, eq, gt, gte, inArray, lt, lte, ne, or, sql, type SQL } from 'drizzle-orm';
import { awayOn, overlaps, type Absence } from '@core/care/calendar/availability';
import { formatShortDay, formatTimes } from '@core/care/calendar/format';
import { HOLDING_STATUSES } from '@core/care/calendar/visit-status';
import { fullName } from '@core/people/name';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { appointments, heldTimes, timeOff } from '@server/db/schema/calendar';
import { EARLIEST, readVisits, type VisitRow } from './read-visits';

export type Instants = Pick<VisitRow, 'startsAt' | 'endsAt'>;

/** Who meets whom, where and when. */
export type Place = Pick<
  VisitRow,
  'practiceId' | 'patientId' | 'providerId' | 'branchId' | 'date' | 'startTime' | 'endTime'
>;

/** Compared as instants, because two branches may keep different time. */
export function heldDuring({ startsAt, endsAt }: Instants): SQL | undefined {
  return and(
    inArray(appointments.status, HOLDING_STATUSES),
    lt(appointments.startsAt, endsAt),
    gt(appointments.endsAt, startsAt),
  );
}

/** What a visit takes of its provider's day. */
export type Claim = Instants & Pick<VisitRow, 'providerId' | 'bufferMinutes'>;

export function freeAgainAt({ endsAt, bufferMinutes }: Omit<Claim, 'providerId'>): Date {
  return new Date(endsAt.getTime() + bufferMinutes * 60_000);
}

/** A buffer is the provider's time, and so keeps only that provider's visits away. */
function inTheWayOf(table: typeof appointments | typeof heldTimes, claim: Claim): SQL | undefined {
  const { startsAt } = claim;
  return and(
    eq(table.providerId, claim.providerId),
    // No visit with its buffer lasts two days, and the index can then skip the provider's past.
    gt(table.startsAt, new Date(startsAt.getTime() - 2 * 86_400_000)),
    lt(table.startsAt, freeAgainAt(claim)),
    sql`${table.endsAt} + make_interval(mins => ${table.bufferMinutes}) > ${startsAt.toISOString()}`,
  );
}

export function visitsInTheWayOf(claim: Claim): SQL | undefined {
  return and(inArray(appointments.status, HOLDING_STATUSES), inTheWayOf(appointments, claim));
}

export function holdsInTheWayOf(claim: Claim, now: Date): SQL | undefined {
  return and(gt(heldTimes.expiresAt, now), inTheWayOf(heldTimes, claim));
}

export function readAbsences(
  db: Database,
  providerId: string,
  first: CalendarDate,
  last: CalendarDate,
): Promise<Absence[]> {
  return db
    .select()
    .from(timeOff)
    .where(
      and(
        eq(timeOff.providerId, providerId),
        lte(timeOff.startDate, last),
        gte(timeOff.endDate, first),
      ),
    );
}

/** For staff. Visits to other practices do not count: even a bare refusal would tell of them. */
export async function findClash(
  { db, now }: { db: Database; now: Date },
  wanted: Place & Claim,
  providerName: string,
  exceptId?: string,
): Promise<string | null> {
  const { practiceId, providerId, patientId, date } = wanted;
  const clashing = and(
    eq(appointments.practiceId, practiceId),
    or(visitsInTheWayOf(wanted), and(eq(appointments.patientId, patientId), heldDuring(wanted))),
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

  const [held] = await db.select().from(heldTimes).where(holdsInTheWayOf(wanted, now)).limit(1);
  if (!held) return null;
  const whom = held.onlineBookingId ? 'who is booking online' : 'on the waiting list';
  return `${formatShortDay(held.date)}, ${formatTimes(held)} with ${providerName} is held for someone ${whom}.`;
}
