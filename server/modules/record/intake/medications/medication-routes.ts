import { and, eq, isNull } from 'drizzle-orm';
import { DONE } from '@core/contract/shapes';
import { medications as contract } from '@core/record/intake/medications/contract';
import { medications } from '@server/db/schema/intake';
import { conflict, notFound } from '@server/http/refusal';
import { implement, type Route } from '@server/http/route';
import { changeRecord, locked } from '@server/modules/record/ownership/change-record';
import { addMedications } from './add-medications';
import {
  findTaken,
  loadMedications,
  readMedications,
  recordMedicationList,
} from './medication-list';
import { loadCurrent, saveMedication, store, type AllergyStop } from './save-medication';

export function medicationRoutes(stop: AllergyStop): Route[] {
  return implement(contract, {
    getMedicationStatements: ({ db, scope, now }) => readMedications(db, scope, now),
    getPatientMedicationStatements: ({ db, scope, now }) => readMedications(db, scope, now),
    upsertMedicationStatement: ({ db, scope, body, now }) =>
      saveMedication(db, scope, body, now, stop),
    setDoses: locked(async ({ db, scope, params, body: { doses, version }, now }) => {
      const current = await loadCurrent(db, scope, { id: params.medicationId, version }, now);
      return store(db, scope, { current, facts: { ...current, doses } }, now);
    }),
    addMedications: locked(async ({ db, scope, body, now }) => ({
      added: (await addMedications(db, scope, body.medications, now)).length,
    })),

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
        const taken = findTaken(await loadMedications(db, scope.patientId, now), now);
        if (taken)
          throw conflict(`${taken.name} is on the list. Give it a stop date or remove it first.`);
        await recordMedicationList(db, scope, now, { saysNone: true });
        return DONE;
      }),
  });
}
