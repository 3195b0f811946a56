import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { obstacleToNote } from '@core/care/calendar/visit-status';
import type { CalendarDate } from '@core/time/calendar-date';
import { wallClockAt } from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import { appointments } from '@server/db/schema/calendar';
import { branches } from '@server/db/schema/practices';
import { raised } from '@server/db/version';
import { conflict, notFound } from '@server/http/refusal';
import type { ChartScope } from '@server/http/scope';
import { resettle } from '@server/modules/care/packages/settlements';

// The record must be locked. A completed visit holds the same time as a booked one, so nothing can clash.

function isVisit({ patientId, practiceId }: ChartScope, id: string): SQL | undefined {
  return and(
    eq(appointments.id, id),
    eq(appointments.patientId, patientId),
    eq(appointments.practiceId, practiceId),
  );
}

/** Refuses a visit that has not taken place, or is not about to. */
export async function findDayOfVisit(
  db: Database,
  scope: ChartScope,
  id: string,
  now: Date,
): Promise<CalendarDate> {
  const [visit] = await db
    .select({ date: appointments.date, status: appointments.status, timeZone: branches.timeZone })
    .from(appointments)
    .innerJoin(branches, eq(branches.id, appointments.branchId))
    .where(isVisit(scope, id));
  if (!visit) throw notFound();
  const obstacle = obstacleToNote(visit, wallClockAt(now, visit.timeZone).date);
  if (obstacle) throw conflict(obstacle);
  return visit.date;
}

export async function completeVisit(
  db: Database,
  scope: ChartScope,
  id: string,
  now: Date,
): Promise<void> {
  const [completed] = await db
    .update(appointments)
    .set({ status: 'completed', version: raised(appointments.version), updatedAt: now })
    .where(and(isVisit(scope, id), inArray(appointments.status, ['booked', 'arrived'])))
    .returning();
  if (completed) await resettle(db, completed);
}
