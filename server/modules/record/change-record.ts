import { eq } from 'drizzle-orm';
import { only, type Database } from '../../db/database';
import { patients } from '../../db/schema/patients';
import { conflict, Refusal } from '../../http/refusal';
import type { RecordScope } from '../../http/scope';

export type PatientRow = typeof patients.$inferSelect;

export async function lockPatient(db: Database, patientId: string): Promise<PatientRow> {
  const patient = only(
    await db.select().from(patients).where(eq(patients.id, patientId)).for('no key update'),
  );
  // Either may have happened since the gate looked.
  if (patient.joinedTo || patient.deletedAt)
    throw conflict('This record has just been joined or deleted. Reload it and try again.');
  return patient;
}

/** Changes to one record take turns, so that each sees the one before it, and is saved whole or not at all. */
export function changeRecord<Result>(
  db: Database,
  scope: RecordScope,
  change: (db: Database) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (transaction) => {
    await lockPatient(transaction, scope.patientId);
    return change(transaction);
  });
}

export function assertCurrent(sent: number | undefined, stored: number): void {
  if (sent !== undefined && sent !== stored) {
    throw new Refusal(
      'stale-version',
      'Someone saved this after you opened it. Nothing of yours was saved.',
    );
  }
}
