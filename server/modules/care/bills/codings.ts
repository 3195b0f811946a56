import { and, eq, inArray, isNull, notExists, or } from 'drizzle-orm';
import type { Coding } from '@core/care/bills/contract';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { visitCodings } from '@server/db/schema/bills';
import { appointments } from '@server/db/schema/calendar';
import { notes } from '@server/db/schema/care';
import { assertCurrent, notFound } from '@server/http/refusal';
import { proxyOf, type ChartScope, type RecordScope } from '@server/http/scope';
import { findDayOfVisit } from '@server/modules/care/calendar/attended-visit';
import { signatureOf } from '@server/modules/record/ownership/authorship';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';

export interface CodedVisit extends Coding {
  visitId: string;
  date: CalendarDate;
  branchId: string;
  providerId: string;
  authorName: string;
}

/** Those with a diagnosis, unless they were since cancelled or missed. Keeping a visit's note from guardians keeps its diagnoses from them too. */
export async function readCodedVisits(db: Database, scope: RecordScope): Promise<CodedVisit[]> {
  const { visitId, diagnoses, placeOfService, version, authorName } = visitCodings;
  const { date, branchId, providerId } = appointments;
  const keptNote = db
    .select()
    .from(notes)
    .where(
      and(
        eq(notes.patientId, visitCodings.patientId),
        or(eq(notes.appointmentId, visitId), eq(notes.date, date)),
        eq(notes.isKeptFromGuardians, true),
        isNull(notes.discardedAt),
      ),
    );
  const rows = await db
    .select({ visitId, diagnoses, placeOfService, version, authorName, date, branchId, providerId })
    .from(visitCodings)
    .innerJoin(appointments, eq(appointments.id, visitId))
    .where(
      and(
        ownedAndShown(visitCodings, scope),
        inArray(appointments.status, ['booked', 'arrived', 'completed']),
        proxyOf(scope.caller) && notExists(keptNote),
      ),
    )
    .orderBy(date, visitId);
  return rows.filter((row) => row.diagnoses.length > 0);
}

export async function readCoding(
  db: Database,
  scope: ChartScope,
  visitId: string,
): Promise<Coding> {
  const { diagnoses, placeOfService, version } = visitCodings;
  const [visit] = await db
    .select({ isVideo: appointments.isVideo, coding: { diagnoses, placeOfService, version } })
    .from(appointments)
    .leftJoin(visitCodings, eq(visitCodings.visitId, appointments.id))
    .where(and(eq(appointments.id, visitId), ownedAndShown(appointments, scope)));
  if (!visit) throw notFound();
  return (
    visit.coding ?? {
      diagnoses: [],
      placeOfService: visit.isVideo ? 'video-at-home' : 'office',
      version: 0,
    }
  );
}

/** The record is locked. */
export async function saveCoding(
  { db, scope, now }: { db: Database; scope: ChartScope; now: Date },
  visitId: string,
  { version: seen, ...fields }: Omit<Coding, 'version'> & { version?: number },
): Promise<Coding> {
  await findDayOfVisit(db, scope, visitId, now);
  const { version } = await readCoding(db, scope, visitId);
  assertCurrent(seen, version);
  const coding = { ...fields, version: version + 1 };
  const saved = { ...coding, ...signatureOf(scope), createdAt: now };
  const { practiceId, patientId } = scope;
  await db
    .insert(visitCodings)
    .values({ ...saved, practiceId, patientId, visitId })
    .onConflictDoUpdate({ target: visitCodings.visitId, set: saved });
  return coding;
}
