import { and, eq } from 'drizzle-orm';
import { invitations } from '@core/contract/invitations';
import { DONE } from '@core/contract/shapes';
import type { Database } from '../../db/database';
import { careLinks, patientAccounts, patients } from '../../db/schema/patients';
import { conflict, Refusal } from '../../http/refusal';
import { implement } from '../../http/route';
import { auditConsent } from '../consent/audit-consent';
import { tellOfAcceptance } from '../notifications/record-notices';
import { attachAccount } from '../patients/patient-row';
import { locked, lockPatient, type PatientRow } from '../record/change-record';
import { findStaffInvitation } from '../staff/accept-invitation';
import {
  findInvitation,
  markAccepted,
  noSuchInvitation,
  proveInvitation,
  type OpenInvitation,
} from './claim';
import { joinRecords } from './join-records';
import { revokeInvitation, sendInvitation } from './send-invitation';

async function findOwnRecord(db: Database, accountId: string): Promise<PatientRow | undefined> {
  const [row] = await db
    .select()
    .from(patientAccounts)
    .innerJoin(patients, eq(patients.id, patientAccounts.patientId))
    .where(and(eq(patientAccounts.accountId, accountId), eq(patientAccounts.relationship, 'self')));
  return row?.patients;
}

function assertMayJoin(record: PatientRow, invitation: OpenInvitation, isConfirmed: boolean): void {
  const { practiceName } = invitation;
  if (record.deletedAt)
    throw new Refusal('account-deleted', 'Restore your account before you accept this invitation.');
  if (record.birthDate !== invitation.birthDate) {
    throw conflict(
      `Your record has another date of birth than this chart at ${practiceName}, so they cannot be joined. If the invitation is for someone else, they need an email address of their own.`,
    );
  }
  if (!isConfirmed) {
    throw new Refusal(
      'confirm-join',
      `You already have a record. Accepting joins it with your chart at ${practiceName}, who will then see all of it, except any parts that you withhold from them.`,
    );
  }
}

export const invitationRoutes = implement(invitations, {
  async invitePatient({ db: outer, services, scope, body, now }) {
    await outer.transaction((db) => sendInvitation({ db, services }, scope, body.email, now));
    return DONE;
  },

  revokeInvitation: locked(({ db, scope }) =>
    revokeInvitation(db, scope.patientId).then(() => DONE),
  ),

  async previewInvitation({ db, body, now }) {
    const toStaff = await findStaffInvitation(db, body.token, now);
    if (toStaff) {
      const { practiceName, email, role } = toStaff;
      return { practiceName, email, staffRole: role.name };
    }
    const { practiceName, email } = await findInvitation(db, body.token, now);
    return { practiceName, email };
  },

  async acceptInvitation({ db: outer, scope: { caller }, body, now, entry }) {
    const invitation = await proveInvitation(outer, { ...body, email: caller.email }, now);
    return outer.transaction(async (db) => {
      if (!(await markAccepted(db, invitation.patientId, caller.email))) throw noSuchInvitation();
      await tellOfAcceptance(db, invitation, now);
      const record = await findOwnRecord(db, caller.accountId);
      if (!record) {
        await attachAccount(db, invitation.patientId, caller.accountId, now);
        return { contextId: invitation.patientId };
      }
      assertMayJoin(record, invitation, body.joinRecords === true);
      await lockPatient(db, record.id);
      await joinRecords(
        db,
        invitation,
        { caller, patientId: record.id, practiceId: null, withheld: [] },
        now,
      );
      const link = and(
        eq(careLinks.practiceId, invitation.practiceId),
        eq(careLinks.patientId, record.id),
      );
      await auditConsent({ db, entry }, link, 'patient');
      return { contextId: record.id };
    });
  },
});
