import { and, eq } from 'drizzle-orm';
import { invitations } from '@core/chart/invitations/contract';
import { cutToPage } from '@core/contract/paging';
import { DONE } from '@core/contract/shapes';
import type { Database } from '@server/db/database';
import { patientAccounts, patients } from '@server/db/schema/patients';
import { auditListed } from '@server/http/audit';
import { implement } from '@server/http/route';
import { noSuchInvitation } from '@server/modules/account/sign-in/invitation-token';
import { cancelInvitations } from '@server/modules/practice/panel/cancel-invitations';
import { attachAccount } from '@server/modules/practice/panel/patient-row';
import { tellOfAcceptance } from '@server/modules/practice/panel/record-notices';
import {
  findInvitation,
  joinWaits,
  markAccepted,
  proveInvitation,
} from '@server/modules/practice/registration/claim-invitation';
import {
  claimProxy,
  findProxyInvitation,
  inviterOf,
  proveProxyInvitation,
} from '@server/modules/practice/registration/claim-proxy';
import { findStaffInvitation } from '@server/modules/practice/staff/accept-invitation';
import { locked, type PatientRow } from '@server/modules/record/ownership/change-record';
import { answerJoin, joinOrAsk } from './accept-with-record';
import { detachLogin, readChartLogin } from './detach-login';
import { releaseInvitation } from './release-invitation';
import { invite } from './send-invitation';
import { confirmAddress } from './unconfirmed-addresses';
import { readAnswerable } from './waiting-invitations';

async function findOwnRecord(db: Database, accountId: string): Promise<PatientRow | undefined> {
  const [row] = await db
    .select()
    .from(patientAccounts)
    .innerJoin(patients, eq(patients.id, patientAccounts.patientId))
    .where(and(eq(patientAccounts.accountId, accountId), eq(patientAccounts.relationship, 'self')));
  return row?.patients;
}

export const invitationRoutes = implement(invitations, {
  invitePatient: ({ db: outer, services, scope, body, now }) =>
    outer.transaction(async (db) => ({
      ...DONE,
      invitation: await invite({ db, services }, scope, body.email, now),
    })),

  revokeInvitation: locked(({ db, scope }) =>
    cancelInvitations(db, scope.patientId).then(() => DONE),
  ),

  async listWaitingInvitations(call) {
    const page = cutToPage(await readAnswerable(call.db, call.scope), call.query);
    await auditListed(call, page.data);
    return page;
  },

  releaseInvitation: locked((call) =>
    releaseInvitation(call, call.scope, call.body, call.now).then(() => DONE),
  ),

  confirmAddress: locked((call) =>
    confirmAddress(call, call.scope, call.body.invitationId).then(() => DONE),
  ),

  answerJoin: locked((call) => answerJoin(call, call.scope, call.body, call.now).then(() => DONE)),

  getChartLogin: async ({ db, scope }) => ({ login: await readChartLogin(db, scope) }),

  detachLogin: ({ db: outer, entry, scope, body, now }) =>
    outer.transaction(async (db) => ({
      patientId: await detachLogin({ db, entry }, scope, body.loginId, now),
    })),

  async previewInvitation({ db, body, now }) {
    const toStaff = await findStaffInvitation(db, body.token, now);
    if (toStaff) {
      const { practiceName, email, role } = toStaff;
      return { practiceName, email, staffRole: role.name };
    }
    const toProxy = await findProxyInvitation(db, body.token, now);
    if (toProxy) {
      const { role, email } = toProxy.proxy;
      const proxy = { role, firstName: toProxy.patient.firstName };
      return { practiceName: inviterOf(toProxy), email, proxy };
    }
    const { practiceName, email } = await findInvitation(db, body.token, now);
    return { practiceName, email };
  },

  async acceptInvitation({ db: outer, scope: { caller }, body, now, entry }) {
    const { accountId, email } = caller;
    const proxyId = await proveProxyInvitation(outer, { ...body, email }, now);
    if (proxyId)
      return outer.transaction(async (db) => {
        if (!(await claimProxy(db, proxyId, { id: accountId, email }, now)))
          throw noSuchInvitation();
        return { contextId: proxyId };
      });

    const invitation = await proveInvitation(outer, { ...body, email }, now);
    const contextId = await outer.transaction(async (db) => {
      const id = await markAccepted(db, invitation.patientId, caller.email);
      if (!id) throw noSuchInvitation();
      const record = await findOwnRecord(db, caller.accountId);
      if (!record) {
        await attachAccount(db, invitation.patientId, caller.accountId, now);
        await tellOfAcceptance(db, invitation, now);
        return invitation.patientId;
      }
      const isConfirmed = body.joinRecords === true;
      const acceptance = { invitation: { ...invitation, id }, caller, record, isConfirmed };
      return (await joinOrAsk({ db, entry }, acceptance, now)) ? record.id : null;
    });
    // Refused once the question is stored, since any success would be read as a join.
    if (!contextId) throw joinWaits(invitation.practiceName);
    return { contextId };
  },
});
