import { and, desc, eq, exists, inArray, isNull, or, sql } from 'drizzle-orm';
import type { CalendarProvider, CalendarSetup } from '@core/care/calendar/hours-contract';
import type { CalendarDate } from '@core/time/calendar-date';
import { wallClockAt } from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { providerProfiles, accounts } from '@server/db/schema/accounts';
import { appointments, workingHours } from '@server/db/schema/calendar';
import { branches, membershipBranches, memberships, roles } from '@server/db/schema/practices';
import type { StaffScope } from '@server/http/scope';

/** Of a membership joined to its account: an active clinician, known by an NPI or by the right to write in charts. */
export const isBookable = sql<boolean>`(
  ${memberships.status} = 'active' and ${accounts.disabledAt} is null and (
    exists (
      select from ${providerProfiles}
      where ${providerProfiles.accountId} = ${memberships.accountId} and ${providerProfiles.npi} <> ''
    ) or exists (
      select from ${roles}
      where ${roles.id} = ${memberships.roleId} and 'edit-charts' = any(${roles.rights})
    )
  )
)`;

const selectBranches = prepared(
  (db, { practiceId, membershipId }: Given<{ practiceId: string; membershipId: string }>) => {
    const worksThere = db
      .select()
      .from(membershipBranches)
      .where(
        and(
          eq(membershipBranches.branchId, branches.id),
          eq(membershipBranches.membershipId, membershipId),
        ),
      );
    return db
      .select({ id: branches.id, name: branches.name, timeZone: branches.timeZone })
      .from(branches)
      .where(and(eq(branches.practiceId, practiceId), isNull(branches.deletedAt)))
      .orderBy(desc(exists(worksThere)), branches.createdAt, branches.id);
  },
);

/** The practice's open branches, starting with those where the given member works. */
export function readBranches(
  db: Database,
  practiceId: string,
  membershipId: string,
): Promise<CalendarSetup['branches']> {
  return selectBranches(db, { practiceId, membershipId });
}

export async function readProviders(db: Database, practiceId: string): Promise<CalendarProvider[]> {
  const ownVisits = db
    .select()
    .from(appointments)
    .where(eq(appointments.providerId, memberships.id));
  const providers = await db
    .select({
      id: memberships.id,
      name: accounts.displayName,
      isBookable,
      meetingUrl: memberships.meetingUrl,
      version: memberships.hoursVersion,
    })
    .from(memberships)
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .where(and(eq(memberships.practiceId, practiceId), or(isBookable, exists(ownVisits))))
    .orderBy(accounts.displayName, memberships.id);
  const ids = providers.map(({ id }) => id);
  const postings = await db
    .select()
    .from(membershipBranches)
    .where(inArray(membershipBranches.membershipId, ids));
  const shifts = await db
    .select({ shift: workingHours })
    .from(workingHours)
    .innerJoin(branches, eq(branches.id, workingHours.branchId))
    .where(and(inArray(workingHours.providerId, ids), isNull(branches.deletedAt)))
    .orderBy(workingHours.weekday, workingHours.startTime);

  return providers.map((provider) => ({
    ...provider,
    branchIds: postings
      .filter(({ membershipId }) => membershipId === provider.id)
      .map(({ branchId }) => branchId),
    hours: shifts
      .filter(({ shift }) => provider.isBookable && shift.providerId === provider.id)
      .map(({ shift: { branchId, weekday, startTime, endTime } }) => ({
        branchId,
        weekday,
        startTime,
        endTime,
      })),
  }));
}

/** Today at the caller's first branch. */
export async function practiceToday(
  db: Database,
  { practiceId, caller }: StaffScope,
  now: Date,
): Promise<CalendarDate> {
  const [branch] = await readBranches(db, practiceId, caller.context.id);
  return wallClockAt(now, branch?.timeZone ?? 'UTC').date;
}
