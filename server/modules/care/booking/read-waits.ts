import { and, count, eq, gt, gte, isNull, or, type SQL } from 'drizzle-orm';
import type { Wait } from '@core/care/booking/waiting-contract';
import { offsetOf, toPage, type Page, type PageRequest } from '@core/contract/paging';
import { fullName } from '@core/people/name';
import { utcDateOf } from '@core/time/calendar-date';
import { isAmong } from '@server/db/conditions';
import { only, type Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { waits } from '@server/db/schema/booking';
import { appointments, heldTimes, visitTypes } from '@server/db/schema/calendar';
import { patients } from '@server/db/schema/patients';
import { branches, memberships, practices } from '@server/db/schema/practices';
import { readHeld } from './held-times';

export type WaitRow = typeof waits.$inferSelect;

/** Join the visit that a wait would replace by this, before asking `isOpen`. */
export const isReplaced = eq(appointments.id, waits.appointmentId);

/** A wait lapses when its last day is over everywhere, or when the visit that it would replace no longer stands. */
export function isOpen(now: Date): SQL | undefined {
  return and(
    eq(waits.status, 'waiting'),
    gte(waits.lastDate, utcDateOf(new Date(now.getTime() - 12 * 3_600_000))),
    or(
      isNull(waits.appointmentId),
      and(eq(appointments.status, 'booked'), gt(appointments.startsAt, now)),
    ),
  );
}

export async function countWaits(db: Database, where: SQL | undefined, now: Date): Promise<number> {
  return only(
    await db
      .select({ total: count() })
      .from(waits)
      .leftJoin(appointments, isReplaced)
      .where(and(where, isOpen(now))),
  ).total;
}

/** The open ones, longest first. `where` must hold the caller's practice or patient. */
export async function readWaits(
  db: Database,
  where: SQL | undefined,
  request: PageRequest,
  now: Date,
): Promise<Page<Wait>> {
  const rows = await db
    .select({
      wait: waits,
      patient: patients,
      replaces: {
        appointmentId: appointments.id,
        date: appointments.date,
        startTime: appointments.startTime,
      },
      practiceName: practices.name,
      visitTypeName: visitTypes.name,
      providerName: accounts.displayName,
      branchName: branches.name,
    })
    .from(waits)
    .innerJoin(patients, eq(patients.id, waits.patientId))
    .innerJoin(practices, eq(practices.id, waits.practiceId))
    .leftJoin(appointments, isReplaced)
    .leftJoin(visitTypes, eq(visitTypes.id, waits.visitTypeId))
    .leftJoin(memberships, eq(memberships.id, waits.providerId))
    .leftJoin(accounts, eq(accounts.id, memberships.accountId))
    .leftJoin(branches, eq(branches.id, waits.branchId))
    .where(and(where, isOpen(now)))
    .orderBy(waits.createdAt, waits.id)
    .limit(request.pageSize)
    .offset(offsetOf(request));
  const offers = await readHeld(
    db,
    isAmong(
      heldTimes.id,
      rows.map(({ wait }) => wait.heldTimeId),
    ),
    now,
  );

  const data = rows.map(({ wait, patient, ...names }) => {
    const offer = offers.find(({ held }) => held.id === wait.heldTimeId);
    return {
      ...names,
      id: wait.id,
      patientId: wait.patientId,
      patientName: fullName(patient),
      partOfDay: wait.partOfDay,
      lastDate: wait.lastDate,
      addedAt: wait.createdAt.toISOString(),
      offer: offer
        ? {
            date: offer.held.date,
            startTime: offer.held.startTime,
            timeZone: offer.branch.timeZone,
            providerName: offer.providerName,
            branchName: offer.branch.name,
            expiresAt: offer.held.expiresAt.toISOString(),
          }
        : null,
    };
  });
  return toPage(data, await countWaits(db, where, now), request);
}
