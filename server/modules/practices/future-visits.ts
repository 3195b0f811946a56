import { and, eq, gt, inArray, sql, type SQL } from 'drizzle-orm';
import { Temporal } from 'temporal-polyfill';
import { OPEN_STATUSES } from '@core/schedule/visit-status';
import { formatDate } from '@core/time/format';
import type { Database } from '../../db/database';
import { appointments } from '../../db/schema/schedule';
import { conflict } from '../../http/refusal';

type Whose = { branchId: string } | { providerId: string };

function stillToCome(whose: Whose, now: Date): SQL | undefined {
  return and(
    'branchId' in whose
      ? eq(appointments.branchId, whose.branchId)
      : eq(appointments.providerId, whose.providerId),
    inArray(appointments.status, OPEN_STATUSES),
    gt(appointments.endsAt, now),
  );
}

export async function countFutureVisits(db: Database, whose: Whose, now: Date): Promise<number> {
  return db.$count(appointments, stillToCome(whose, now));
}

function instantOf(date: string, time: string, timeZone: string): Date {
  const wallClock = Temporal.PlainDateTime.from(`${date}T${time}`);
  const zoned = wallClock.toZonedDateTime(timeZone);
  if (!zoned.toPlainDateTime().equals(wallClock)) {
    throw conflict(
      `The clocks in ${timeZone} skip ${time} on ${formatDate(date)}. Move the visit at that time first.`,
    );
  }
  return new Date(zoned.epochMilliseconds);
}

/** Patients were told a time on the wall clock, so that stays and the instants follow. */
export async function rezoneFutureVisits(
  db: Database,
  branchId: string,
  timeZone: string,
  now: Date,
): Promise<void> {
  const visits = await db.select().from(appointments).where(stillToCome({ branchId }, now));
  for (const { id, date, startTime, endTime } of visits) {
    await db
      .update(appointments)
      .set({
        startsAt: instantOf(date, startTime, timeZone),
        endsAt: instantOf(date, endTime, timeZone),
        version: sql`${appointments.version} + 1`,
        updatedAt: now,
      })
      .where(eq(appointments.id, id));
  }
}
