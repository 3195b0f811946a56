import { and, eq, inArray, isNull, notInArray, or, sql } from 'drizzle-orm';
import { Temporal } from 'temporal-polyfill';
import type { TodaysVisits } from '@core/contract/dashboards';
import { fullName } from '@core/people/name';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Database } from '../../db/database';
import { accounts } from '../../db/schema/accounts';
import { patients } from '../../db/schema/patients';
import { branches, membershipBranches, memberships } from '../../db/schema/practices';
import { appointments } from '../../db/schema/schedule';
import type { StaffScope } from '../../http/scope';
import { NAME } from './panel';

const LISTED = 8;

function todayIn(timeZone: string, now: Date): CalendarDate {
  return Temporal.Instant.fromEpochMilliseconds(now.getTime())
    .toZonedDateTimeISO(timeZone)
    .toPlainDate()
    .toString();
}

export async function readTodaysVisits(
  db: Database,
  { practiceId, caller }: StaffScope,
  now: Date,
): Promise<TodaysVisits> {
  const places = await db
    .select({ id: branches.id, timeZone: branches.timeZone })
    .from(branches)
    .leftJoin(
      membershipBranches,
      and(
        eq(membershipBranches.branchId, branches.id),
        eq(membershipBranches.membershipId, caller.context.id),
      ),
    )
    .where(and(eq(branches.practiceId, practiceId), isNull(branches.deletedAt)))
    .orderBy(isNull(membershipBranches.branchId), branches.createdAt);
  const isToday = places.map(({ id, timeZone }) =>
    and(eq(appointments.branchId, id), eq(appointments.date, todayIn(timeZone, now))),
  );
  const today = and(
    eq(appointments.practiceId, practiceId),
    notInArray(appointments.status, ['requested', 'cancelled']),
    or(...isToday) ?? sql`false`,
  );

  const rows = await db
    .select({
      visit: appointments,
      patient: NAME,
      providerName: accounts.displayName,
      branchName: branches.name,
    })
    .from(appointments)
    .innerJoin(patients, eq(patients.id, appointments.patientId))
    .innerJoin(branches, eq(branches.id, appointments.branchId))
    .innerJoin(memberships, eq(memberships.id, appointments.providerId))
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .where(today)
    // On a busy day, those that are over give up their place to those still to come.
    .orderBy(
      inArray(appointments.status, ['completed', 'no-show']),
      appointments.startsAt,
      appointments.id,
    )
    .limit(LISTED);
  return {
    date: todayIn(places[0]?.timeZone ?? 'UTC', now),
    total: await db.$count(appointments, today),
    visits: rows
      .toSorted((a, b) => a.visit.startsAt.getTime() - b.visit.startsAt.getTime())
      .map(({ visit: { id, date, startTime, status }, patient, ...names }) => ({
        id,
        date,
        startTime,
        status,
        patientName: fullName(patient),
        ...names,
      })),
  };
}
