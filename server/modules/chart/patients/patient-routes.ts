import { and, eq, isNotNull } from 'drizzle-orm';
import { patients as contract } from '@core/chart/patients/contract';
import { writePatientList } from '@core/chart/patients/write-list';
import { DONE } from '@core/contract/shapes';
import type { Database } from '@server/db/database';
import { careLinks, patients } from '@server/db/schema/patients';
import { auditShown } from '@server/http/audit';
import { implement } from '@server/http/route';
import type { ChartScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import {
  ACCOUNT_DELETED,
  ACCOUNT_RESTORED,
  mailAccount,
} from '@server/modules/account/sessions/account-mail';
import { acting } from '@server/modules/care/calendar/save-visit';
import { invite } from '@server/modules/chart/invitations/send-invitation';
import { closeRecord } from '@server/modules/chart/sharing/change-consent';
import { cancelInvitations } from '@server/modules/practice/panel/cancel-invitations';
import { createPatient } from '@server/modules/practice/panel/patient-row';
import { assertTakesOn } from '@server/modules/practice/subscription/standing';
import { giveUpAccess } from '@server/modules/record/family/give-up-access';
import { findDuplicates } from './duplicates';
import { importPatients } from './import-patients';
import { readPatientDetail } from './patient-detail';
import { listAllPatients, queryPatients } from './query-patients';

async function setArchived(
  db: Database,
  { practiceId, patientId }: ChartScope,
  archivedAt: Date | null,
): Promise<typeof DONE> {
  await db
    .update(careLinks)
    .set({ archivedAt })
    .where(and(eq(careLinks.practiceId, practiceId), eq(careLinks.patientId, patientId)));
  return DONE;
}

export const patientRoutes = implement(contract, {
  createChart: ({ db: outer, services, scope, body, now, entry }) =>
    outer.transaction(async (db) => {
      const { caller, practiceId } = scope;
      await assertTakesOn(db, practiceId, 'patients', now);
      const patientId = await createPatient(db, body, now);
      await db.insert(careLinks).values({ practiceId, patientId, status: 'active', since: now });
      const chart = { caller, practiceId, patientId };
      const invitation =
        body.invite && body.email
          ? await invite({ db, services }, chart, body.email, now)
          : undefined;
      await auditShown({ db, entry }, 'general-information', [{ patientId }]);
      return { patientId, invitation };
    }),

  queryPatients: ({ db, scope, body, now }) => queryPatients(db, scope, body, now),

  async exportPatients(call) {
    const { db, scope, body, now } = call;
    const listed = await listAllPatients(db, scope, body, now);
    const shown = listed.map(({ patientId, withheld }) => ({
      patientId,
      isWithheld: isWithheld({ withheld }, 'general-information'),
    }));
    await auditShown(call, null, shown);
    const csv = writePatientList(listed);
    return { bytes: Buffer.from(csv), contentType: 'text/csv; charset=utf-8' };
  },

  importPatients: (call) => importPatients(call, call.scope, call.body.patients, call.now),

  findDuplicates: async ({ db, scope, body, now }) => ({
    matches: await findDuplicates(db, scope.practiceId, body.people, now),
  }),

  archivePatient: ({ db: outer, scope, now }) =>
    outer.transaction(async (db) => {
      // Takes turns with an invitation that is being sent. A closed copy can be archived too.
      await db.select().from(patients).where(eq(patients.id, scope.patientId)).for('no key update');
      await cancelInvitations(db, scope.patientId);
      return setArchived(db, scope, now);
    }),
  unarchivePatient: ({ db, scope }) => setArchived(db, scope, null),

  getPatientDetail: ({ db, scope, now }) => readPatientDetail(db, scope, now),

  // Nobody can write to a deleted record, which is what makes each practice's view a dated copy.
  deleteOwnAccount: (call) =>
    acting(call, async (act) => {
      await closeRecord(act, call.scope);
      await giveUpAccess(act.db, call.scope.caller, act.now);
      await mailAccount(act.db, call.scope.caller.email, ACCOUNT_DELETED, act.now);
      return DONE;
    }),

  restoreOwnAccount: ({ db: outer, scope, now }) =>
    outer.transaction(async (db) => {
      const restored = await db
        .update(patients)
        .set({ deletedAt: null })
        .where(and(eq(patients.id, scope.patientId), isNotNull(patients.deletedAt)))
        .returning();
      if (restored.length > 0) await mailAccount(db, scope.caller.email, ACCOUNT_RESTORED, now);
      return DONE;
    }),
});
