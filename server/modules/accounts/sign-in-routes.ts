import { and, eq } from 'drizzle-orm';
import { AuthError } from '@core/auth/auth-error';
import { VERIFY_YOUR_EMAIL } from '@core/auth/start-session';
import { signInExchange } from '@core/contract/sign-in';
import { accounts } from '../../db/schema/accounts';
import { implement } from '../../http/route';
import type { ProvenIdentity } from '../../services/identity/id-token';
import type { Account } from './contexts';
import { activate, register } from './registration';
import { lockAccount, signInAs } from './sessions';

const FRESH_MS = 5 * 60 * 1000;

/** Otherwise the identity provider's own long session would undo our sign-outs. */
function isFresh({ authTime }: ProvenIdentity, account: Account | undefined, now: Date): boolean {
  const wasRevokedSince = account?.lastRevokedAt ? authTime <= account.lastRevokedAt : false;
  return now.getTime() - authTime.getTime() < FRESH_MS && !wasRevokedSince;
}

export const signInRoutes = implement(signInExchange, {
  async exchangeIdToken(call) {
    const { db, services, body, now } = call;
    const proven = await services.idTokens.verify(body.idToken);
    if (!proven) throw new AuthError('auth/failed');
    const [known] = await db
      .select()
      .from(accounts)
      .where(and(eq(accounts.issuer, proven.issuer), eq(accounts.subject, proven.subject)));
    if (!isFresh(proven, known, now)) throw new AuthError('auth/failed');
    if (known?.disabledAt) throw new AuthError('auth/user-disabled');
    if (body.isSignUp && known && (proven.emailVerified || !known.pendingRegistration)) {
      throw new AuthError('auth/email-already-in-use');
    }

    const account = body.isSignUp ? await register(db, proven, body, now) : known;
    if (!proven.emailVerified)
      return {
        success: false,
        requiresEmailVerification: true,
        message: VERIFY_YOUR_EMAIL,
      } as const;
    if (!account)
      throw new AuthError(
        proven.method === 'social' ? 'auth/social-account-not-found' : 'auth/user-not-found',
      );
    if (account.pendingRegistration) await activate(db, account.id, now);
    return db.transaction(async (transaction) => {
      // Checked again, because the password may have been reset since the first look.
      if (!isFresh(proven, await lockAccount(transaction, account.id), now))
        throw new AuthError('auth/failed');
      return signInAs({ ...call, db: transaction }, account.id, body);
    });
  },
});
