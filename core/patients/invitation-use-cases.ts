import type { Session } from '../auth/session';
import { switchContext } from '../auth/session-use-cases';
import { calls, type UseCase } from '../client/use-case';
import type { Input } from '../contract/endpoint';
import { invitations } from '../contract/invitations';

export const invitePatient = calls(invitations.invitePatient);
export const revokeInvitation = calls(invitations.revokeInvitation);
export const releaseInvitation = calls(invitations.releaseInvitation);
export const answerJoin = calls(invitations.answerJoin);
export const getChartLogin = calls(invitations.getChartLogin);
export const detachLogin = calls(invitations.detachLogin);
export const previewInvitation = calls(invitations.previewInvitation);

/** Accepts, then moves the session into the context that the invitation opened. */
export const acceptInvitation: UseCase<Input<typeof invitations.acceptInvitation>, Session> =
  (ports) => async (input) =>
    switchContext(ports)(await ports.api.call(invitations.acceptInvitation, input));
