import { and, eq, isNull, or } from 'drizzle-orm';
import { awayOn, freeSlots, shiftsOn, type Span } from '@core/care/calendar/availability';
import { endInstant, startInstant } from '@core/care/calendar/instants';
import { REQUESTS, USUAL_VISIT_MINUTES } from '@core/care/calendar/rules';
import type { FreeTimes, VisitOption } from '@core/care/calendar/visit-contract';
import { addDays, toUtcMidnight, type CalendarDate } from '@core/time/calendar-date';
import { daysFrom, wallClockAt } from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { appointments, workingHours } from '@server/db/schema/calendar';
import { careLinks } from '@server/db/schema/patients';
import { branches, memberships, practices } from '@server/db/schema/practices';
import { notFound } from '@server/http/refusal';
import { heldDuring, readAbsences } from './clashes';
import { isBookable } from './providers';

/** A provider at a branch, as offered to one patient. */
export interface Offer extends VisitOption {
  patientId: string;
  practiceId: string;
  timeZone: string;
}

export function readOffers(db: Database, patientId: string): Promise<Offer[]> {
  return db
    .selectDistinct({
      patientId: careLinks.patientId,
      practiceId: practices.id,
      practiceName: practices.name,
      providerId: memberships.id,
      providerName: accounts.displayName,
      branchId: branches.id,
      branchName: branches.name,
      timeZone: branches.timeZone,
    })
    .from(careLinks)
    .innerJoin(practices, eq(practices.id, careLinks.practiceId))
    .innerJoin(memberships, eq(memberships.practiceId, practices.id))
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .innerJoin(workingHours, eq(workingHours.providerId, memberships.id))
    .innerJoin(branches, eq(branches.id, workingHours.branchId))
    .where(
      and(
        eq(careLinks.patientId, patientId),
        eq(careLinks.status, 'active'),
        isNull(practices.disabledAt),
        isNull(branches.deletedAt),
        isBookable,
      ),
    )
    .orderBy(practices.name, accounts.displayName, branches.name, memberships.id, branches.id);
}

/** Whether a patient who goes to request a visit would find anybody to ask. */
export async function takesRequests(db: Database, practiceId: string): Promise<boolean> {
  const hours = await db
    .select({ id: workingHours.id })
    .from(workingHours)
    .innerJoin(memberships, eq(memberships.id, workingHours.providerId))
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .innerJoin(branches, eq(branches.id, workingHours.branchId))
    .where(and(eq(memberships.practiceId, practiceId), isNull(branches.deletedAt), isBookable))
    .limit(1);
  return hours.length > 0;
}

export async function findOffer(
  db: Database,
  patientId: string,
  wanted: Pick<Offer, 'providerId' | 'branchId'>,
): Promise<Offer> {
  const offer = (await readOffers(db, patientId)).find(
    ({ providerId, branchId }) =>
      providerId === wanted.providerId.toLowerCase() && branchId === wanted.branchId.toLowerCase(),
  );
  if (!offer) throw notFound();
  return offer;
}

/** Working hours, less time off, the provider's visits, and the patient's own at any practice. */
export async function readFreeTimes(
  db: Database,
  { patientId, providerId, branchId, timeZone }: Offer,
  wanted: { from: CalendarDate | undefined; days: number },
  now: Date,
): Promise<FreeTimes> {
  const firstDate = wallClockAt(now, timeZone).date;
  const lastDate = addDays(firstDate, REQUESTS.daysAhead);
  const soonest = new Date(now.getTime() + REQUESTS.noticeMinutes * 60_000);
  const from = wanted.from ?? firstDate;
  const until = addDays(from, wanted.days);

  const hours = await db.select().from(workingHours).where(eq(workingHours.providerId, providerId));
  const absences = await readAbsences(db, providerId, from, until);
  const held = await db
    .select({ startsAt: appointments.startsAt, endsAt: appointments.endsAt })
    .from(appointments)
    .where(
      and(
        or(eq(appointments.providerId, providerId), eq(appointments.patientId, patientId)),
        // A day more at each end covers every zone.
        heldDuring({
          startsAt: toUtcMidnight(addDays(from, -1)),
          endsAt: toUtcMidnight(addDays(until, 1)),
        }),
      ),
    );

  function isFree(date: CalendarDate, slot: Span): boolean {
    const start = startInstant(date, slot.startTime, timeZone);
    const end = endInstant(date, slot.endTime, timeZone);
    if (!start || !end || start < soonest || date > lastDate) return false;
    return !held.some(({ startsAt, endsAt }) => startsAt < end && start < endsAt);
  }

  const days = daysFrom(from, wanted.days).map((date) => ({
    date,
    startTimes: freeSlots(
      shiftsOn(hours, date, branchId),
      awayOn(absences, date),
      USUAL_VISIT_MINUTES,
    )
      .filter((slot) => isFree(date, slot))
      .map(({ startTime }) => startTime),
  }));
  return { timeZone, firstDate, lastDate, days };
}
