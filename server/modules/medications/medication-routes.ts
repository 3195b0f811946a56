import { and, eq, isNull } from 'drizzle-orm';
import { medications as contract, type Medication } from '@core/contract/medications';
import { DONE } from '@core/contract/shapes';
import { datesOutOfOrder, editMedication } from '@core/medications/edit-medication';
import { medicationForm, NEW_MEDICATION, type MedicationForm } from '@core/medications/medication';
import { utcDateOf } from '@core/time/calendar-date';
import { only, type Database } from '../../db/database';
import { medications } from '../../db/schema/sections';
import { validate } from '../../http/read-input';
import { conflict, invalid, notFound } from '../../http/refusal';
import { implement } from '../../http/route';
import type { RecordScope } from '../../http/scope';
import { authorshipOf } from '../record/authorship';
import { assertCurrent, changeRecord, locked } from '../record/change-record';
import { deleteDraft } from '../sections/drafts';
import { addMedications } from './add-medications';
import {
  findTaken,
  loadMedications,
  readMedications,
  recordMedicationList,
} from './medication-list';

type Changes = Partial<MedicationForm> & { id?: string | null; version?: number };

export function saveMedication(
  outer: Database,
  scope: RecordScope,
  changes: Changes,
  now: Date,
): Promise<Medication> {
  return changeRecord(outer, scope, async (db) => {
    const { patientId } = scope;
    const current =
      (await loadMedications(db, patientId)).find(({ id }) => id === changes.id?.toLowerCase()) ??
      null;
    if (changes.id && !current) throw notFound();
    if (current) assertCurrent(changes.version, current.version);

    const form = validate(medicationForm, { ...NEW_MEDICATION, ...current, ...changes });
    const facts = editMedication(current, form, utcDateOf(now));
    const misordered = datesOutOfOrder(facts);
    if (misordered) throw invalid(misordered);

    const { dose: _dose, frequency: _frequency, ...columns } = facts;
    const values = {
      ...columns,
      ...authorshipOf(scope),
      version: (current?.version ?? 0) + 1,
      updatedAt: now,
    };
    const saved = current
      ? await db.update(medications).set(values).where(eq(medications.id, current.id)).returning()
      : await db
          .insert(medications)
          .values({ ...values, patientId, createdAt: now })
          .returning();
    await recordMedicationList(db, scope, now);
    await deleteDraft(db, scope, 'medication-statements');
    return only((await loadMedications(db, patientId)).filter(({ id }) => id === only(saved).id));
  });
}

export const medicationRoutes = implement(contract, {
  getMedicationStatements: ({ db, scope }) => readMedications(db, scope),
  getPatientMedicationStatements: ({ db, scope }) => readMedications(db, scope),
  upsertMedicationStatement: ({ db, scope, body, now }) => saveMedication(db, scope, body, now),
  addMedications: locked(({ db, scope, body, now }) =>
    addMedications(db, scope, body.medications, now),
  ),

  deleteMedicationStatement: ({ db: outer, scope, params, now }) =>
    changeRecord(outer, scope, async (db) => {
      const removed = await db
        .update(medications)
        .set({ enteredInErrorAt: now })
        .where(
          and(
            eq(medications.id, params.medicationId),
            eq(medications.patientId, scope.patientId),
            isNull(medications.enteredInErrorAt),
          ),
        )
        .returning();
      if (removed.length === 0) throw notFound();
      await recordMedicationList(db, scope, now);
      return DONE;
    }),

  confirmNoMedications: ({ db: outer, scope, now }) =>
    changeRecord(outer, scope, async (db) => {
      const taken = findTaken(await loadMedications(db, scope.patientId), now);
      if (taken)
        throw conflict(`${taken.name} is on the list. Give it a stop date or remove it first.`);
      await recordMedicationList(db, scope, now, { saysNone: true });
      return DONE;
    }),
});
