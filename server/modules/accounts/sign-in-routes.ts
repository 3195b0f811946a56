import { eq } from 'drizzle-orm';
import { AuthError } from '@core/auth/auth-error';
import { VERIFY_YOUR_EMAIL } from '@core/auth/start-session';
import type { Grant } from '@core/contract/auth';
import { signInExchange } from '@core/contract/sign-in';
import type { Database } from '../../db/database';
import { accounts } from '../../db/schema/accounts';
import { auditLogin } from '../../http/audit';
import { implement, type Call } from '../../http/route';
import type { ProvenIdentity } from '../../services/identity/id-token';
import { provesAddress } from '../invitations/proves-address';
import { hasSecondFactor, withCode } from '../second-factor/check-code';
import type { Account } from './contexts';
import { confirmSignIn } from './firebase-standing';
import { assertFresh, readFreshProof } from './fresh-proof';
import { activate, register, registerAgain } from './registration';
import { lockAccount, signInAs } from './sessions';
import { withoutStrangersSignUp } from './unfinished-sign-up';

type Exchange = Call<typeof signInExchange.exchangeIdToken>;

async function signUp(
  { db, services, body, now }: Exchange,
  proven: ProvenIdentity,
  known: Account | undefined,
): Promise<Account> {
  if (known && !known.pendingRegistration && proven.emailVerified)
    return registerAgain(db, known, body, now);
  if (known && (proven.emailVerified || !known.pendingRegistration))
    throw new AuthError('auth/email-already-in-use');
  // Another sign-up may have replaced the login since its token was issued.
  if (!services.firebase && !(await services.identity.findLogin({ subject: proven.subject })))
    throw new AuthError('auth/failed');
  return register(db, proven, body, now);
}

async function verifyByInvitation(
  { db, services, body, now }: Exchange,
  { subject, email }: ProvenIdentity,
): Promise<boolean> {
  const token = (body.invitation ?? body.staffInvitation)?.token ?? body.invitationToken;
  if (!(await provesAddress(db, { token, email }, now))) return false;
  await (services.firebase ?? services.identity).markVerified(subject);
  return true;
}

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

    const own = await withoutStrangersSignUp(call, proven, known);
    const account = body.isSignUp ? await signUp(call, proven, own) : own;
    if (!proven.emailVerified && !(await verifyByInvitation(call, proven)))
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
