import { eq } from 'drizzle-orm';
import { patients as contract } from '@core/contract/patients';
import { DONE } from '@core/contract/shapes';
import { careLinks, patients } from '../../db/schema/patients';
import { implement } from '../../http/route';
import { sendInvitation } from '../invitations/send-invitation';
import { readPatientDetail } from './patient-detail';
import { createPatient } from './patient-row';
import { queryPatients } from './query-patients';

export const patientRoutes = implement(contract, {
  createChart: ({ db: outer, services, scope, body, now }) =>
    outer.transaction(async (db) => {
      const { caller, practiceId } = scope;
      const patientId = await createPatient(db, body, now);
      await db.insert(careLinks).values({ practiceId, patientId, status: 'active', since: now });
      if (body.invite && body.email) {
        await sendInvitation({ db, services }, { caller, practiceId, patientId }, body.email, now);
      }
      return { patientId };
    }),

  queryPatients: ({ db, scope, body, now }) => queryPatients(db, scope, body, now),

  getPatientDetail: ({ db, scope, now }) => readPatientDetail(db, scope, now),

  // Nobody can write to a deleted record, which is what makes each practice's view a dated copy.
  async deleteOwnAccount({ db, scope, now }) {
    await db.update(patients).set({ deletedAt: now }).where(eq(patients.id, scope.patientId));
    return DONE;
  },

  async restoreOwnAccount({ db, scope }) {
    await db.update(patients).set({ deletedAt: null }).where(eq(patients.id, scope.patientId));
    return DONE;
  },
});
