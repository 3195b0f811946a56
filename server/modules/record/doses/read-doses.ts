import { and, between, eq, isNull, type SQL } from 'drizzle-orm';
import type { Withheld } from '@core/contract/record-shapes';
import type { DoseMark } from '@core/record/doses/contract';
import { tallyDoses, type Course, type DoseTally } from '@core/record/doses/due';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { doseLogs } from '@server/db/schema/doses';
import { medications } from '@server/db/schema/intake';
import type { RecordScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';

export const PART = 'medication-statements';

type Viewer = Pick<RecordScope, 'patientId' | 'withheld'>;

/** Both ends are included. */
interface Days {
  from: CalendarDate;
  to: CalendarDate;
}

/** Joins the marks that count. One whose medication was deleted, or went to another chart, does not. */
const standingMarks: SQL | undefined = and(
  eq(medications.id, doseLogs.medicationId),
  eq(medications.patientId, doseLogs.patientId),
  isNull(medications.enteredInErrorAt),
  isNull(doseLogs.enteredInErrorAt),
);

export interface LoggedDose extends DoseMark {
  id: string;
  name: string;
}

/** Oldest first. Only the patient makes marks, so a practice sees none of a withheld list. */
export async function readMarks(
  db: Database,
  viewer: Viewer,
  { days, medicationId: only }: { days?: Days; medicationId?: string } = {},
): Promise<LoggedDose[]> {
  if (isWithheld(viewer, PART)) return [];
  const { id, medicationId, date, slot, status } = doseLogs;
  return db
    .select({ id, medicationId, date, slot, status, name: medications.name })
    .from(doseLogs)
    .innerJoin(medications, standingMarks)
    .where(
      and(
        eq(doseLogs.patientId, viewer.patientId),
        only ? eq(medicationId, only) : undefined,
        days && between(date, days.from, days.to),
      ),
    )
    .orderBy(date, doseLogs.createdAt, id);
}

export async function findCourse(
  db: Database,
  patientId: string,
  medicationId: string,
): Promise<Course | undefined> {
  const { id, enteredInErrorAt } = medications;
  const [course] = await db
    .select()
    .from(medications)
    .where(
      and(eq(id, medicationId), eq(medications.patientId, patientId), isNull(enteredInErrorAt)),
    );
  return course;
}

/** What was due, taken and skipped of one medication. Null if the record has no such medication. */
export async function readDoseLog(
  db: Database,
  viewer: Viewer,
  medicationId: string,
  days: Days,
): Promise<(DoseTally & { withheld: false }) | Withheld | null> {
  const { patientId } = viewer;
  if (isWithheld(viewer, PART)) return { patientId, withheld: true };
  const course = await findCourse(db, patientId, medicationId);
  if (!course) return null;
  const marks = await readMarks(db, viewer, { days, medicationId });
  return { withheld: false, ...tallyDoses(course, marks, days) };
}
