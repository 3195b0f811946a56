import type { Ports } from '@core/client/use-case';
import type { StoredSession } from '@core/ports/token-storage';
import type { Grant } from './contract';
import type { Session } from './session';

const RENEW_EARLY_SECONDS = 5 * 60;

export function toStoredSession(grant: Grant, remember: boolean): StoredSession {
  return {
    customToken: grant.customToken,
    sessionId: grant.sessionId,
    uid: grant.user.uid,
    contextId: grant.session.context.id,
    renewAt: Date.now() + (grant.expiresIn - RENEW_EARLY_SECONDS) * 1000,
    remember,
  };
}

export async function adoptGrant(
  { identity, tokens }: Ports,
  grant: Grant,
  remember: boolean,
): Promise<Session> {
  await identity.signInWithCustomToken(grant.customToken, remember);
  tokens.saveSession(toStoredSession(grant, remember));
  return grant.session;
}
