import { eq } from 'drizzle-orm';
import { AuthError } from '@core/auth/auth-error';
import { VERIFY_YOUR_EMAIL } from '@core/auth/start-session';
import { signInExchange } from '@core/contract/sign-in';
import { accounts } from '../../db/schema/accounts';
import { implement } from '../../http/route';
import { confirmSignIn } from './firebase-standing';
import { assertFresh, readFreshProof } from './fresh-proof';
import { activate, register } from './registration';
import { lockAccount, signInAs } from './sessions';

export const signInRoutes = implement(signInExchange, {
  async exchangeIdToken(call) {
    const { db, body, now } = call;
    const { proven, known } = await readFreshProof(call, body.idToken);
    if (known?.disabledAt) throw new AuthError('auth/user-disabled');
    await confirmSignIn(call, proven, known?.id);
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
    if (account.pendingRegistration) await activate(db, account, now);
    return db.transaction(async (transaction) => {
      // Checked again, because the password may have been reset since the first look.
      assertFresh(proven, await lockAccount(transaction, account.id), now);
      if (account.email !== proven.email) {
        await transaction
          .update(accounts)
          .set({ email: proven.email })
          .where(eq(accounts.id, account.id));
      }
      return signInAs({ ...call, db: transaction }, account.id, body);
    });
  },
});
