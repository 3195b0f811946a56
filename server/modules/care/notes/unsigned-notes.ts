import { and, eq, isNull, not, or } from 'drizzle-orm';
import type { UnsignedNote } from '@core/care/notes/contract';
import { fullName } from '@core/people/name';
import { isAmong } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { notes } from '@server/db/schema/care';
import { patients } from '@server/db/schema/patients';
import type { StaffScope } from '@server/http/scope';
import { findStaffWith } from '@server/modules/account/notifications/find-staff';
import { NAME } from '@server/modules/practice/panel/panel';

const selectUnsigned = prepared(
  (db, given: Given<{ practiceId: string; accountId: string; signers: string[] }>) => {
    const { id, patientId, date, authorName, authorId } = notes;
    return db
      .select({ id, patientId, date, authorName, patient: NAME })
      .from(notes)
      .innerJoin(patients, eq(patients.id, patientId))
      .where(
        and(
          eq(notes.practiceId, given.practiceId),
          isNull(notes.signedAt),
          isNull(notes.discardedAt),
          isNull(patients.deletedAt),
          or(eq(authorId, given.accountId), not(isAmong(authorId, given.signers))),
        ),
      )
      .orderBy(date, notes.createdAt, id);
  },
);

/** The caller's drafts and those whose author can no longer sign, oldest first. One in a read-only copy cannot be signed. */
export async function readUnsignedNotes(
  db: Database,
  { practiceId, caller: { accountId } }: StaffScope,
): Promise<UnsignedNote[]> {
  const staff = await findStaffWith(db, practiceId, 'edit-charts');
  const signers = staff.map((each) => each.accountId);
  const rows = await selectUnsigned(db, { practiceId, accountId, signers });
  return rows.map(({ patient, ...row }) => ({ ...row, patientName: fullName(patient) }));
}
