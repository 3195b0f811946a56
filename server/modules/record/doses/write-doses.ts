import { and, eq, isNull } from 'drizzle-orm';
import type { MarkForm } from '@core/record/doses/contract';
import { slotsOn } from '@core/record/doses/due';
import type { Database } from '@server/db/database';
import { doseLogs } from '@server/db/schema/doses';
import { conflict, invalid, notFound } from '@server/http/refusal';
import type { RecordScope } from '@server/http/scope';
import { todayOf } from '@server/modules/account/preferences/patient-time-zone';
import { authorshipOf } from '@server/modules/record/ownership/authorship';
import { findCourse } from './read-doses';

/** The record must be locked. Making the same mark again changes nothing. */
export async function markDose(
  db: Database,
  scope: RecordScope,
  { medicationId, date, slot, status }: MarkForm,
  now: Date,
): Promise<void> {
  const { patientId } = scope;
  const course = await findCourse(db, patientId, medicationId);
  if (!course) throw notFound();
  const standing = and(
    eq(doseLogs.patientId, patientId),
    eq(doseLogs.medicationId, medicationId),
    eq(doseLogs.date, date),
    eq(doseLogs.slot, slot),
    isNull(doseLogs.enteredInErrorAt),
  );
  const [before] = await db.select().from(doseLogs).where(standing);
  if ((before?.status ?? null) === status) return;

  if (before) await db.update(doseLogs).set({ enteredInErrorAt: now }).where(standing);
  else if (date > (await todayOf(db, patientId, now)))
    throw invalid({ date: 'A dose cannot be marked before its day' });
  else if (!slotsOn(course, date).includes(slot))
    throw conflict(`${course.name} has no such dose on that day. Its directions may have changed.`);
  if (status)
    await db.insert(doseLogs).values({
      patientId,
      medicationId,
      date,
      slot,
      status,
      ...authorshipOf(scope),
      createdAt: now,
    });
}
