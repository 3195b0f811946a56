import { and, eq, sql, type SQL } from 'drizzle-orm';
import { endInstant, startInstant } from '@core/schedule/instants';
import { formatDate } from '@core/time/format';
import type { Database } from '../../db/database';
import { appointments } from '../../db/schema/schedule';
import { conflict } from '../../http/refusal';
import { inPeriod } from '../schedule/read-visits';

type Whose = { branchId: string } | { providerId: string };

function stillToCome(whose: Whose, now: Date): SQL | undefined {
  return and(
    'branchId' in whose
      ? eq(appointments.branchId, whose.branchId)
      : eq(appointments.providerId, whose.providerId),
    inPeriod('upcoming', now),
  );
}

export async function countFutureVisits(db: Database, whose: Whose, now: Date): Promise<number> {
  return db.$count(appointments, stillToCome(whose, now));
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
    const startsAt = startInstant(date, startTime, timeZone);
    const endsAt = endInstant(date, endTime, timeZone);
    if (!startsAt || !endsAt) {
      throw conflict(
        `The clocks in ${timeZone} skip part of the visit at ${startTime} on ${formatDate(date)}. Move that visit first.`,
      );
    }
    await db
      .update(appointments)
      .set({
        startsAt,
        endsAt,
        version: sql`${appointments.version} + 1`,
        updatedAt: now,
      })
      .where(eq(appointments.id, id));
  }
}
