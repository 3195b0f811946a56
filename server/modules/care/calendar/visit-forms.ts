import type { VisitStatus } from '@core/care/calendar/visit-status';
import type { Database } from '@server/db/database';
import { readOwedForms } from '@server/modules/care/forms/owed-forms';
import { sendForms } from '@server/modules/care/forms/send-forms';
import type { VisitRow } from './read-visits';
import { findVisitType } from './visit-types';

/** Once a visit stands, and again if it is given another type. A request may yet be declined. */
export async function sendFormsOfType(
  { db, now }: { db: Database; now: Date },
  before: VisitRow | null,
  visit: VisitRow,
): Promise<void> {
  const { practiceId, patientId, visitTypeId } = visit;
  const isNew = before?.status !== 'booked' || before.visitTypeId !== visitTypeId;
  if (visit.status !== 'booked' || !isNew || visit.endsAt <= now) return;
  const type = await findVisitType(db, practiceId, visitTypeId, { orRetired: true });
  if (!type) return;
  // The page that confirms an online booking leads to the forms itself.
  const isTold = !before && visit.onlineBookingId !== null;
  await sendForms(
    db,
    { practiceId, patientId, formIds: type.formIds, appointmentId: visit.id, isTold },
    now,
  );
}

interface Listed {
  patientId: string;
  status: VisitStatus;
}

function isExpected({ status }: Listed): boolean {
  return status === 'booked' || status === 'arrived';
}

/** Answers how many forms the patient of a visit still owes. A visit that is over owes none. */
export async function countFormsOwed(
  db: Database,
  practiceId: string,
  visits: Listed[],
): Promise<(visit: Listed) => number> {
  const patientIds = visits.filter(isExpected).map(({ patientId }) => patientId);
  const owed = patientIds.length > 0 ? await readOwedForms(db, practiceId, patientIds) : null;
  return (visit) => (isExpected(visit) ? (owed?.get(visit.patientId)?.length ?? 0) : 0);
}
