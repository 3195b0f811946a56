import { and, eq, ne, not, or, sql } from 'drizzle-orm';
import { endInstant, startInstant } from '@core/care/calendar/instants';
import { formatDate } from '@core/time/format';
import { appointments, freedTimes, heldTimes } from '@server/db/schema/calendar';
import { conflict } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import { stillToCome } from '@server/modules/practice/details/future-visits';
import { heldDuring } from './clashes';
import { EARLIEST, readVisit, readVisits } from './read-visits';
import { mailPatient } from './visit-mail';

/** Patients were told a time on the wall clock, so that stays. The instants follow, and so must their calendars. */
export async function rezoneFutureVisits(
  backend: Backend,
  branchId: string,
  timeZone: string,
  now: Date,
): Promise<void> {
  const { db } = backend;
  // Both were worked out on the old clock.
  await db.delete(freedTimes).where(eq(freedTimes.branchId, branchId));
  await db.delete(heldTimes).where(eq(heldTimes.branchId, branchId));
  const visits = await db.select().from(appointments).where(stillToCome({ branchId }, now));
  for (const visit of visits) {
    const { id, date, startTime, endTime } = visit;
    const startsAt = startInstant(date, startTime, timeZone);
    const endsAt = endInstant(date, endTime, timeZone);
    if (!startsAt || !endsAt) {
      throw conflict(
        `The clocks in ${timeZone} skip part of the visit at ${startTime} on ${formatDate(date)}. Move that visit first.`,
      );
    }
    const newlyClashing = and(
      eq(appointments.practiceId, visit.practiceId),
      ne(appointments.branchId, branchId),
      or(
        eq(appointments.providerId, visit.providerId),
        eq(appointments.patientId, visit.patientId),
      ),
      heldDuring({ startsAt, endsAt }),
      not(heldDuring(visit) ?? sql`false`),
    );
    const [other] = await readVisits(db, newlyClashing, EARLIEST);
    if (other) {
      throw conflict(
        `In ${timeZone}, the visit at ${startTime} on ${formatDate(date)} would clash with one of ${other.providerName} at ${other.branch.name}. Move one of them first.`,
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
    if (visit.status === 'booked' && startsAt.getTime() !== visit.startsAt.getTime())
      await mailPatient(backend, 'moved', await readVisit(db, id), now);
  }
}
