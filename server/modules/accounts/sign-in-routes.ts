import { eq } from 'drizzle-orm';
import { AuthError } from '@core/auth/auth-error';
import { VERIFY_YOUR_EMAIL } from '@core/auth/start-session';
import type { Grant } from '@core/contract/auth';
import { signInExchange } from '@core/contract/sign-in';
import type { Database } from '../../db/database';
import { accounts } from '../../db/schema/accounts';
import { auditLogin } from '../../http/audit';
import { implement } from '../../http/route';
import { hasSecondFactor, withCode } from '../second-factor/check-code';
import type { Account } from './contexts';
import { confirmSignIn } from './firebase-standing';
import { assertFresh, readFreshProof } from './fresh-proof';
import { activate, register } from './registration';
import { lockAccount, signInAs } from './sessions';

export const signInRoutes = implement(signInExchange, {
  async exchangeIdToken(call) {
    const { db, body, now, address } = call;
    const { proven, known } = await readFreshProof(call, body.idToken);
    if (known?.disabledAt) {
      await auditLogin(db, {
        at: now,
        action: 'signIn',
        outcome: 'denied',
        accountId: known.id,
        address,
      });
      throw new AuthError('auth/user-disabled');
    }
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

    async function enter(transaction: Database, locked: Account): Promise<Grant> {
      // Checked again, because the password may have been reset since the first look.
      assertFresh(proven, locked, now);
      if (locked.email !== proven.email) {
        await transaction
          .update(accounts)
          .set({ email: proven.email })
          .where(eq(accounts.id, locked.id));
      }
      return signInAs({ ...call, db: transaction }, locked.id, body);
    }

    if (body.code && (await hasSecondFactor(db, account.id)))
      return withCode(call, { accountId: account.id, code: body.code, field: 'code' }, enter);
    return db.transaction(async (transaction) => {
      const locked = await lockAccount(transaction, account.id);
      return (await hasSecondFactor(transaction, account.id))
        ? ({ success: false, requiresSecondFactor: true } as const)
        : enter(transaction, locked);
    });
  },
});
