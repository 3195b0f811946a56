import { and, eq } from 'drizzle-orm';
import { applyEdits, type Edits } from '@core/editing/edits';
import { only, type Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { careLinks, patients } from '@server/db/schema/patients';
import { beingCopied, conflict, sharingEnded, stale } from '@server/http/refusal';
import type { ChartScope, RecordScope } from '@server/http/scope';

export type PatientRow = typeof patients.$inferSelect;

const STANDING = {
  copyOf: patients.copyOf,
  joinedTo: patients.joinedTo,
  deletedAt: patients.deletedAt,
  owesCopy: patients.owesCopy,
};

const selectLocked = prepared((db, { patientId }: Given<{ patientId: string }>) =>
  db.select(STANDING).from(patients).where(eq(patients.id, patientId)).for('no key update'),
);

/** The link is locked too, since only a locked row is read afresh after waiting for the record. */
const selectLockedLink = prepared((db, given: Given<{ patientId: string; practiceId: string }>) =>
  db
    .select({ ...STANDING, status: careLinks.status, withheld: careLinks.withheld })
    .from(patients)
    .innerJoin(
      careLinks,
      and(eq(careLinks.patientId, patients.id), eq(careLinks.practiceId, given.practiceId)),
    )
    .where(eq(patients.id, given.patientId))
    .for('no key update', { of: [patients, careLinks] }),
);

function assertOpen(patient: Pick<PatientRow, keyof typeof STANDING>): void {
  if (patient.copyOf && !patient.joinedTo) throw sharingEnded();
  if (patient.owesCopy) throw beingCopied();
  // Either may have happened since the gate looked.
  if (patient.joinedTo || patient.deletedAt)
    throw conflict('This record has just been joined or deleted. Reload it and try again.');
}

/** Waits for the record's turn, and holds it until the transaction ends. */
export async function lockPatient(db: Database, patientId: string): Promise<void> {
  assertOpen(only(await selectLocked(db, { patientId })));
}

export async function readLockedPatient(db: Database, patientId: string): Promise<PatientRow> {
  await lockPatient(db, patientId);
  return only(await db.select().from(patients).where(eq(patients.id, patientId)));
}

/** Consent changes under the record's lock, and may have done so since the gate looked. */
async function lockShared(db: Database, scope: RecordScope, mayBeClosed = false): Promise<void> {
  const { patientId, practiceId, withheld } = scope;
  if (practiceId === null) return lockPatient(db, patientId);
  const [link] = await selectLockedLink(db, { patientId, practiceId });
  if (!mayBeClosed) assertOpen(link ?? only(await selectLocked(db, { patientId })));
  if (link?.status !== 'active' || link.withheld.some((part) => !withheld.includes(part)))
    throw conflict('The patient has just changed what they share. Reload and try again.');
}

/** Changes to one record take turns, so that each sees the one before it, and is saved whole or not at all. */
export function changeRecord<Result>(
  db: Database,
  scope: RecordScope,
  change: (db: Database) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (transaction) => {
    await lockShared(transaction, scope);
    return change(transaction);
  });
}

/** As `changeRecord`, for a practice's own marks on what it sees, which a read-only copy still takes. */
export function annotateRecord<Result>(
  db: Database,
  scope: ChartScope,
  change: (db: Database) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (transaction) => {
    await lockShared(transaction, scope, true);
    return change(transaction);
  });
}

/** A handler that runs whole inside `changeRecord`. */
export function locked<Call extends { db: Database; scope: RecordScope }, Result>(
  handle: (call: Call) => Promise<Result>,
): (call: Call) => Promise<Result> {
  return (call) => changeRecord(call.db, call.scope, (db) => handle({ ...call, db }));
}

/** A handler that runs whole inside `annotateRecord`. */
export function annotating<Call extends { db: Database; scope: ChartScope }, Result>(
  handle: (call: Call) => Promise<Result>,
): (call: Call) => Promise<Result> {
  return (call) => annotateRecord(call.db, call.scope, (db) => handle({ ...call, db }));
}

export function edited<Values extends object>(current: Values, edits: Edits<Values>): Values {
  const next = applyEdits(current, edits);
  if (!next) throw stale();
  return next;
}
