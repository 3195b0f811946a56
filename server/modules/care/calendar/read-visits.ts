import { and, eq, not, type Placeholder, type SQL } from 'drizzle-orm';
import type { Period, VisitFacts } from '@core/care/calendar/appointment-contract';
import { offsetOf, type PageRequest, type SortOrder } from '@core/contract/paging';
import { inOrder } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { appointments, isUpcoming, visitTypes } from '@server/db/schema/calendar';
import { patients } from '@server/db/schema/patients';
import { branches, memberships, practices } from '@server/db/schema/practices';
import { notFound } from '@server/http/refusal';

export type VisitRow = typeof appointments.$inferSelect;
export type BranchRow = typeof branches.$inferSelect;

/** A visit with everyone and everything that it names. */
export interface FullVisit {
  visit: VisitRow;
  patient: typeof patients.$inferSelect;
  branch: BranchRow;
  practice: typeof practices.$inferSelect;
  providerName: string;
  providerUrl: string | null;
  visitTypeName: string | null;
}

export interface Listing extends PageRequest {
  orderBy: SortOrder;
}

export function inPeriod(period: Period, now: Date | Placeholder): SQL {
  return period === 'upcoming' ? isUpcoming(now) : not(isUpcoming(now));
}

export function nearestFirst(query: PageRequest & { period: Period }): Listing {
  return { ...query, orderBy: query.period === 'upcoming' ? 'asc' : 'desc' };
}

/** Knows nothing of who is asking: `where` must hold the caller's practice or patient. */
export function readVisits(
  db: Database,
  where: SQL | undefined,
  listing: Listing,
): Promise<FullVisit[]> {
  return db
    .select({
      visit: appointments,
      patient: patients,
      branch: branches,
      practice: practices,
      providerName: accounts.displayName,
      providerUrl: memberships.meetingUrl,
      visitTypeName: visitTypes.name,
    })
    .from(appointments)
    .innerJoin(patients, eq(patients.id, appointments.patientId))
    .innerJoin(branches, eq(branches.id, appointments.branchId))
    .innerJoin(practices, eq(practices.id, appointments.practiceId))
    .innerJoin(memberships, eq(memberships.id, appointments.providerId))
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .leftJoin(visitTypes, eq(visitTypes.id, appointments.visitTypeId))
    .where(where)
    .orderBy(
      ...inOrder(listing.orderBy, appointments.startsAt, appointments.providerId, appointments.id),
    )
    .limit(listing.pageSize)
    .offset(offsetOf(listing));
}

export const EARLIEST: Listing = { page: 1, pageSize: 1, orderBy: 'asc' };

export async function readVisit(db: Database, id: string, within?: SQL): Promise<FullVisit> {
  const [found] = await readVisits(db, and(eq(appointments.id, id), within), EARLIEST);
  if (!found) throw notFound();
  return found;
}

/** After this moment, moving or cancelling a booked visit is short of the practice's notice. */
export function noticeEndsAt({ visit, practice }: FullVisit): Date {
  return new Date(visit.startsAt.getTime() - practice.noticeHours * 3_600_000);
}

/** The room is the provider's for every patient, so only a visit that stands is told of it. */
export function meetingUrlOf(
  { isVideo, status }: Pick<VisitRow, 'isVideo' | 'status'>,
  providerUrl: string | null,
): string | null {
  return isVideo && (status === 'booked' || status === 'arrived') ? providerUrl : null;
}

export function factsOf(full: FullVisit): VisitFacts {
  const { visit, branch, providerName } = full;
  return {
    id: visit.id,
    appointmentDate: visit.date,
    startTime: visit.startTime,
    endTime: visit.endTime,
    timeZone: branch.timeZone,
    startsAt: visit.startsAt.toISOString(),
    endsAt: visit.endsAt.toISOString(),
    status: visit.status,
    providerId: visit.providerId,
    providerName,
    branchId: visit.branchId,
    branchName: branch.name,
    visitTypeId: visit.visitTypeId,
    visitTypeName: full.visitTypeName,
    priceCents: visit.priceCents,
    currency: full.practice.currency,
    isVideo: visit.isVideo,
    meetingUrl: meetingUrlOf(visit, full.providerUrl),
  };
}

export function addressOf({ street, address, city, state, zip }: BranchRow): string {
  return `${street}, ${address}, ${city}, ${state} ${zip}`;
}

export async function countVisitRequests(
  db: Database,
  practiceId: string,
  now: Date,
): Promise<number> {
  return db.$count(
    appointments,
    and(
      eq(appointments.practiceId, practiceId),
      eq(appointments.status, 'requested'),
      inPeriod('upcoming', now),
    ),
  );
}
