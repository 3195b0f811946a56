import { and, eq, type SQL } from 'drizzle-orm';
import type { Database } from '@server/db/database';
import { waits } from '@server/db/schema/booking';
import { appointments, freedTimes, heldTimes } from '@server/db/schema/calendar';
import { conflict, notFound } from '@server/http/refusal';
import { lockBookablePatient, lockRecord } from '@server/modules/care/calendar/locks';
import { readVisit, type FullVisit } from '@server/modules/care/calendar/read-visits';
import {
  insertVisit,
  updateVisit,
  type Scheduling,
} from '@server/modules/care/calendar/save-visit';
import { holdIsOver, lockPlacesOf, readHeld, redeem } from './held-times';
import type { WaitRow } from './read-waits';

/** Takes its patient's lock first, as every change to the schedule does. */
export async function lockWait(db: Database, id: string, within?: SQL): Promise<WaitRow> {
  const where = and(eq(waits.id, id), within);
  const [seen] = await db.select().from(waits).where(where);
  if (seen) await lockRecord(db, seen.patientId);
  const [wait] = await db.select().from(waits).where(where).for('no key update');
  if (!wait) throw notFound();
  return wait;
}

/** Lets the time go to the next in line. The patient keeps their place. */
export async function passOffer(db: Database, { heldTimeId }: WaitRow, now: Date): Promise<void> {
  if (!heldTimeId) return;
  for (const { providerId, startsAt } of await db
    .delete(heldTimes)
    .where(eq(heldTimes.id, heldTimeId))
    .returning())
    await db
      .update(freedTimes)
      .set({ dueAt: now })
      .where(and(eq(freedTimes.providerId, providerId), eq(freedTimes.startsAt, startsAt)));
}

export async function endWait(db: Database, wait: WaitRow, now: Date): Promise<void> {
  if (wait.status !== 'waiting') return;
  await passOffer(db, wait, now);
  await db.update(waits).set({ status: 'removed' }).where(eq(waits.id, wait.id));
}

/** The practice made the offer, so its notice does not hold for the visit that moves. */
export async function takeOffer(act: Scheduling, wait: WaitRow): Promise<FullVisit> {
  const { db, now } = act;
  const { practiceId, heldTimeId, appointmentId } = wait;
  const [offer] = heldTimeId ? await readHeld(db, eq(heldTimes.id, heldTimeId), now) : [];
  if (!offer) throw holdIsOver();
  const patientId = await lockBookablePatient(db, practiceId, wait.patientId);
  const replaced = appointmentId
    ? await readVisit(db, appointmentId, eq(appointments.patientId, patientId))
    : null;
  if (replaced && replaced.visit.status !== 'booked')
    throw conflict('The visit that this time was to replace is no longer booked.');
  await lockPlacesOf(db, practiceId, [offer]);

  const placed = {
    ...(await redeem(act, offer.held, { patientId, exceptId: replaced?.visit.id })),
    patientId,
  };
  const after = replaced
    ? await updateVisit(act, replaced, 'booked', placed)
    : await insertVisit(act, { ...placed, status: 'booked' });
  await db
    .update(waits)
    .set({ status: 'booked', appointmentId: after.visit.id })
    .where(eq(waits.id, wait.id));
  return after;
}
