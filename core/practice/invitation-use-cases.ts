import type { Session } from '../auth/session';
import { switchContext } from '../auth/session-use-cases';
import { calls, type UseCase } from '../client/use-case';
import { staffInvitations } from '../contract/staff-invitations';

export const listStaffInvitations = calls(staffInvitations.listStaffInvitations);
export const inviteStaff = calls(staffInvitations.inviteStaff);
export const resendStaffInvitation = calls(staffInvitations.resendStaffInvitation);
export const revokeStaffInvitation = calls(staffInvitations.revokeStaffInvitation);

/** Accepts, then moves the session into the practice. */
export const acceptStaffInvitation: UseCase<{ token: string }, Session> = (ports) => async (body) =>
  switchContext(ports)(await ports.api.call(staffInvitations.acceptStaffInvitation, { body }));
