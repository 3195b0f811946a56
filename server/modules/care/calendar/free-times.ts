import { and, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import { REQUESTS, USUAL_VISIT_MINUTES } from '@core/care/calendar/rules';
import type { FreeTimes, VisitOption } from '@core/care/calendar/visit-contract';
import { isOfferedBy } from '@core/care/calendar/visit-type';
import type { VisitType } from '@core/care/calendar/visit-type-contract';
import { addDays, type CalendarDate } from '@core/time/calendar-date';
import { daysFrom, wallClockAt } from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { workingHours } from '@server/db/schema/calendar';
import { careLinks } from '@server/db/schema/patients';
import { branches, memberships, practices } from '@server/db/schema/practices';
import { notFound } from '@server/http/refusal';
import type { Pair } from '@server/http/scope';
import { openDiary, type Post, type Wanted } from './diary';
import { isBookable } from './providers';
import { findVisitType } from './visit-types';

/** A provider at a branch where they have hours. */
export interface Offer extends Post, Omit<VisitOption, 'visitTypes'> {
  meetingUrl: string | null;
}

export function readOffersWhere(db: Database, where: SQL): Promise<Offer[]> {
  return db
    .selectDistinct({
      practiceId: practices.id,
      practiceName: practices.name,
      currency: practices.currency,
      leadHours: practices.leadHours,
      providerId: memberships.id,
      providerName: accounts.displayName,
      meetingUrl: memberships.meetingUrl,
      branchId: branches.id,
      branchName: branches.name,
      timeZone: branches.timeZone,
    })
    .from(practices)
    .innerJoin(memberships, eq(memberships.practiceId, practices.id))
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .innerJoin(workingHours, eq(workingHours.providerId, memberships.id))
    .innerJoin(branches, eq(branches.id, workingHours.branchId))
    .where(and(where, isNull(practices.disabledAt), isNull(branches.deletedAt), isBookable))
    .orderBy(practices.name, accounts.displayName, branches.name, memberships.id, branches.id);
}

export function readOffers(db: Database, { patientId, onlyAt }: Pair): Promise<Offer[]> {
  const shared = db
    .select({ id: careLinks.practiceId })
    .from(careLinks)
    .where(
      and(
        eq(careLinks.patientId, patientId),
        eq(careLinks.status, 'active'),
        onlyAt ? eq(careLinks.practiceId, onlyAt) : undefined,
      ),
    );
  return readOffersWhere(db, inArray(practices.id, shared));
}

/** Nobody is promised a video visit that would have no room. */
export function canBeBooked(type: VisitType, offer: Offer): boolean {
  return (
    !type.isRetired && isOfferedBy(type, offer) && (!type.isVideo || offer.meetingUrl !== null)
  );
}

export function isOpenToPatients(type: VisitType, offer: Offer): boolean {
  return type.bookedBy !== 'staff' && canBeBooked(type, offer);
}

export async function findTypeOnOffer(
  db: Database,
  offer: Offer,
  id: string | null | undefined,
): Promise<VisitType | null> {
  const type = await findVisitType(db, offer.practiceId, id);
  if (type && !isOpenToPatients(type, offer)) throw notFound();
  return type;
}

export function lengthOf(type: VisitType | null): Pick<Wanted, 'minutes' | 'bufferMinutes'> {
  return { minutes: type?.minutes ?? USUAL_VISIT_MINUTES, bufferMinutes: type?.bufferMinutes ?? 0 };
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
  scope: Pair,
  wanted: Pick<Offer, 'providerId' | 'branchId'>,
): Promise<Offer> {
  const offer = (await readOffers(db, scope)).find(
    ({ providerId, branchId }) =>
      providerId === wanted.providerId.toLowerCase() && branchId === wanted.branchId.toLowerCase(),
  );
  if (!offer) throw notFound();
  return offer;
}

/** By day, on the branch's clock. */
export async function readFreeTimes(
  db: Database,
  offer: Offer,
  wanted: Wanted,
  startDate: CalendarDate | undefined,
  now: Date,
): Promise<FreeTimes> {
  const { timeZone } = offer;
  const firstDate = wallClockAt(now, timeZone).date;
  const from = startDate ?? firstDate;
  const diary = await openDiary(
    { db, now },
    offer,
    wanted,
    from,
    addDays(from, REQUESTS.daysListed),
  );
  const days = daysFrom(from, REQUESTS.daysListed).map((date) => ({
    date,
    startTimes: diary.freeOn(date).map(({ startTime }) => startTime),
  }));
  return { timeZone, firstDate, lastDate: addDays(firstDate, REQUESTS.daysAhead), days };
}
