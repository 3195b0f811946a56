import { and, eq, inArray, isNull, type Placeholder, type SQL, type SQLWrapper } from 'drizzle-orm';
import { REQUESTS, USUAL_VISIT_MINUTES } from '@core/care/calendar/rules';
import type { FreeTimes, VisitOption } from '@core/care/calendar/visit-contract';
import { isOfferedBy } from '@core/care/calendar/visit-type';
import type { VisitType } from '@core/care/calendar/visit-type-contract';
import { addDays, type CalendarDate } from '@core/time/calendar-date';
import { daysFrom, wallClockAt } from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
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

/** The offers that meet all that is named. */
interface OfferFilter {
  practiceId?: string;
  /** At the practices that they share their record with. */
  patientId?: string;
  providerId?: string;
  branchId?: string;
}

function isWanted(db: Database, given: Given<OfferFilter>): SQL | undefined {
  const { practiceId, patientId, providerId, branchId } = given;
  const sharedBy = (patient: string | Placeholder): SQLWrapper =>
    db
      .select({ id: careLinks.practiceId })
      .from(careLinks)
      .where(and(eq(careLinks.patientId, patient), eq(careLinks.status, 'active')));
  return and(
    practiceId ? eq(practices.id, practiceId) : undefined,
    patientId ? inArray(practices.id, sharedBy(patientId)) : undefined,
    providerId ? eq(memberships.id, providerId) : undefined,
    branchId ? eq(branches.id, branchId) : undefined,
  );
}

export const selectOffers: (db: Database, filter: OfferFilter) => Promise<Offer[]> = prepared(
  (db, given: Given<OfferFilter>) =>
    db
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
      .where(
        and(
          isWanted(db, given),
          isNull(practices.disabledAt),
          isNull(branches.deletedAt),
          isBookable,
        ),
      )
      .orderBy(practices.name, accounts.displayName, branches.name, memberships.id, branches.id),
);

export function readOffers(db: Database, { patientId, onlyAt }: Pair): Promise<Offer[]> {
  return selectOffers(db, { patientId, practiceId: onlyAt });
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
  { patientId, onlyAt }: Pair,
  { providerId, branchId }: Pick<Offer, 'providerId' | 'branchId'>,
): Promise<Offer> {
  const [offer] = await selectOffers(db, { patientId, practiceId: onlyAt, providerId, branchId });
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
