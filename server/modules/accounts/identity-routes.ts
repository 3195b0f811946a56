import { and, eq } from 'drizzle-orm';
import { AuthError, GOOGLE_GAVE_NO_EMAIL } from '@core/auth/auth-error';
import { identity } from '@core/contract/identity';
import { DONE } from '@core/contract/shapes';
import type { Database } from '../../db/database';
import { accounts } from '../../db/schema/accounts';
import { auditLogin } from '../../http/audit';
import { conflict } from '../../http/refusal';
import { implement, type Call, type Route } from '../../http/route';
import { EMBEDDED_ISSUER } from '../../services/identity/id-token';
import { forgetAttempts, limitFailures, takeAttempt } from './attempts';
import { revokeSessions } from './sessions';

type Occasion = Pick<Call, 'db' | 'now' | 'address'>;

const passwordKey = (email: string): string => `password:${email}`;

async function accountIdOf(db: Database, email: string): Promise<string | undefined> {
  const [account] = await db
    .select({ id: accounts.id })
    .from(accounts)
    .where(and(eq(accounts.issuer, EMBEDDED_ISSUER), eq(accounts.email, email)));
  return account?.id;
}

async function withPassword<Result>(
  { db, now, address }: Occasion,
  email: string,
  use: () => Promise<Result>,
): Promise<Result> {
  try {
    return await limitFailures(db, passwordKey(email), now, use);
  } catch (error) {
    const accountId = error instanceof AuthError ? await accountIdOf(db, email) : undefined;
    if (accountId)
      await auditLogin(db, { at: now, action: 'signIn', outcome: 'denied', accountId, address });
    throw error;
  }
}

async function afterNewPassword(
  { db, address }: Occasion,
  email: string,
  action: string,
): Promise<typeof DONE> {
  // Not the request's own time: a sign-in with the old password may have begun since then.
  const at = new Date();
  await forgetAttempts(db, passwordKey(email));
  const accountId = await accountIdOf(db, email);
  if (accountId) {
    await revokeSessions(db, accountId, at);
    await auditLogin(db, { at, action, outcome: 'allowed', accountId, address });
  }
  return DONE;
}

/** Keeps the server from being used to flood a mailbox. */
async function throttleMail({ db, now }: Occasion, email: string): Promise<void> {
  if (!(await takeAttempt(db, `mail:${email}`, now))) throw new AuthError('auth/too-many-requests');
}

const routes = implement(identity, {
  identitySignUp: ({ services, body }) => services.identity.signUp(body),

  identitySignIn: (call) =>
    withPassword(call, call.body.email, () => call.services.identity.signIn(call.body)),

  async identityGoogleSignIn({ services, body }) {
    if (!services.googleIdTokens) throw new AuthError('auth/operation-not-allowed');
    const user = await services.googleIdTokens.verify(body.idToken, body.nonce);
    if (!user) throw new AuthError('auth/failed');
    if (!user.email) throw conflict(GOOGLE_GAVE_NO_EMAIL);
    return services.identity.signInWithGoogle(user);
  },

  async sendVerificationEmail(call) {
    const proven = await call.services.idTokens.verify(call.body.idToken);
    if (!proven) throw new AuthError('auth/failed');
    await throttleMail(call, proven.email);
    await call.services.identity.sendVerificationEmail(proven.email);
    return DONE;
  },

  async verifyEmail({ services, body }) {
    await services.identity.verifyEmail(body.oobCode);
    return DONE;
  },

  async sendPasswordReset(call) {
    await throttleMail(call, call.body.email);
    await call.services.identity.sendPasswordReset(call.body.email);
    return DONE;
  },

  async verifyResetCode({ db, services, body }) {
    const subject = await services.identity.verifyResetCode(body.oobCode);
    const [account] = await db
      .select({ disabledAt: accounts.disabledAt })
      .from(accounts)
      .where(and(eq(accounts.issuer, EMBEDDED_ISSUER), eq(accounts.subject, subject)));
    if (account?.disabledAt) throw new AuthError('auth/user-disabled');
    return DONE;
  },

  async resetPassword(call) {
    const { email } = await call.services.identity.resetPassword(
      call.body.oobCode,
      call.body.newPassword,
    );
    return afterNewPassword(call, email, 'resetPassword');
  },

  async changePassword(call) {
    const { newPassword, ...current } = call.body;
    await withPassword(call, current.email, () =>
      call.services.identity.changePassword(current, newPassword),
    );
    return afterNewPassword(call, current.email, 'changePassword');
  },
});

export const identityRoutes = routes.map(({ endpoint, handle }): Route => ({
  endpoint,
  async handle(call) {
    if (call.services.firebase)
      throw conflict('This server keeps its logins at Firebase. Reload the page and try again.');
    return handle(call);
  },
}));
