import { and, desc, eq, inArray, isNull, notInArray, or, sql } from 'drizzle-orm';
import type { TodaysVisits } from '@core/chart/dashboards/contract';
import { fullName } from '@core/people/name';
import { wallClockAt } from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { appointments } from '@server/db/schema/calendar';
import { patients } from '@server/db/schema/patients';
import { branches, membershipBranches, memberships } from '@server/db/schema/practices';
import type { StaffScope } from '@server/http/scope';
import { countFormsOwed } from '@server/modules/care/calendar/visit-forms';
import { NAME } from '@server/modules/practice/panel/panel';

const LISTED = 12;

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
    and(eq(appointments.branchId, id), eq(appointments.date, wallClockAt(now, timeZone).date)),
  );
  const today = and(
    eq(appointments.practiceId, practiceId),
    notInArray(appointments.status, ['requested', 'cancelled']),
    or(...isToday) ?? sql`false`,
  );

  const isOwn = sql<boolean>`${eq(appointments.providerId, caller.context.id)}`;
  const all = await db
    .select({
      id: appointments.id,
      patientId: appointments.patientId,
      status: appointments.status,
      isOwn,
    })
    .from(appointments)
    .where(today)
    // On a busy day, those that are over give up their place to those still to come.
    .orderBy(
      desc(isOwn),
      inArray(appointments.status, ['completed', 'no-show']),
      appointments.startsAt,
      appointments.id,
    );
  const listed = all.slice(0, LISTED).map(({ id }) => id);
  const visits = await db
    .select({
      id: appointments.id,
      date: appointments.date,
      startTime: appointments.startTime,
      status: appointments.status,
      patientId: appointments.patientId,
      patient: NAME,
      providerName: accounts.displayName,
      branchName: branches.name,
      isOwn,
    })
    .from(appointments)
    .innerJoin(patients, eq(patients.id, appointments.patientId))
    .innerJoin(branches, eq(branches.id, appointments.branchId))
    .innerJoin(memberships, eq(memberships.id, appointments.providerId))
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .where(inArray(appointments.id, listed))
    .orderBy(appointments.startsAt, appointments.id);
  const owedBy = await countFormsOwed(db, practiceId, all);
  const own = all.filter((visit) => visit.isOwn);
  const counted = own.length > 0 ? own : all;
  return {
    date: wallClockAt(now, places[0]?.timeZone ?? 'UTC').date,
    total: all.length,
    own: own.length,
    arrived: counted.filter(({ status }) => status === 'arrived').length,
    owingForms: counted.filter((visit) => owedBy(visit) > 0).length,
    visits: visits.map(({ patient, ...visit }) => ({
      ...visit,
      patientName: fullName(patient),
      formsOwed: owedBy(visit),
    })),
  };
}
