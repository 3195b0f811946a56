import { createEmailVerificationToken, isAPIError } from 'better-auth/api';
import { eq } from 'drizzle-orm';
import { decodeJwt } from 'jose';
import { AuthError, type AuthErrorCode } from '@core/auth/auth-error';
import type { Proof } from '@core/contract/identity';
import type { Credentials } from '@core/ports/identity-provider';
import type { Database } from '../../db/database';
import { databaseAway } from '../../db/outage';
import { identityCodes, identitySessions, identityUsers } from '../../db/schema/identity';
import type { GoogleUser } from '../google/google-id-tokens';
import type { Mail } from '../mail/mailer';
import { queueMail } from '../mail/outbox';
import { withSealedLink } from '../mail/sealed-link';
import type { Sealer } from '../sealer';
import { fromActionCode, toActionCode } from './action-code';
import { createBetterAuth, RESET_LINK_SECONDS } from './better-auth';
import { loginOfGoogleUser } from './google-link';
import type { EmbeddedIdTokens, ProvenIdentity } from './id-token';
import { resetMail, verificationMail } from './identity-mail';

const VERIFICATION_LINK_SECONDS = 24 * 60 * 60;

type User = Pick<typeof identityUsers.$inferSelect, 'id' | 'email' | 'emailVerified' | 'createdAt'>;

/** Logins kept in our own database. A refusal is an `AuthError`. Never call it inside a transaction. */
export interface EmbeddedIdentity {
  signUp(credentials: Credentials): Promise<Proof>;
  signIn(credentials: Credentials): Promise<Proof>;
  signInWithGoogle(user: GoogleUser): Promise<Proof>;
  /** For the command line and the demo, where no mailbox can prove the address. Returns its subject. */
  createVerifiedLogin(credentials: Credentials): Promise<string>;
  sendVerificationEmail(email: string): Promise<void>;
  verifyEmail(code: string): Promise<void>;
  sendPasswordReset(email: string): Promise<void>;
  /** The subject whose password the code would reset. */
  verifyResetCode(code: string): Promise<string>;
  resetPassword(code: string, newPassword: string): Promise<Pick<User, 'id' | 'email'>>;
  changePassword(current: Credentials, newPassword: string): Promise<Pick<User, 'id' | 'email'>>;
}

/** Renames better-auth's refusals, and lets its faults through. */
function refuseAs(code: AuthErrorCode): (error: unknown) => never {
  return (error) => {
    if (!isAPIError(error) || error.statusCode >= 500) throw error;
    throw new AuthError(error.body?.code === 'VALIDATION_ERROR' ? 'auth/invalid-email' : code);
  };
}

interface Setup {
  db: Database;
  secret: string;
  publicUrl: string;
  idTokens: EmbeddedIdTokens;
  mailLinks: Sealer;
}

export function createEmbeddedIdentity({
  db,
  secret,
  publicUrl,
  idTokens,
  mailLinks,
}: Setup): EmbeddedIdentity {
  const send = async (mail: Mail): Promise<void> =>
    queueMail(db, await withSealedLink(mailLinks, mail), new Date());
  const auth = createBetterAuth({
    db,
    secret,
    publicUrl,
    sendResetToken: (email, token) =>
      send(resetMail(publicUrl, email, toActionCode(token, RESET_LINK_SECONDS))),
  });

  async function findUser(email: string): Promise<User | undefined> {
    const [user] = await db.select().from(identityUsers).where(eq(identityUsers.email, email));
    return user;
  }

  /** better-auth opens a session at each sign-in. Ours are the only ones that count. */
  async function withoutSession({ user }: { user: User }): Promise<User> {
    await db.delete(identitySessions).where(eq(identitySessions.userId, user.id));
    return user;
  }

  function register({ email, password }: Credentials): Promise<User> {
    return auth.api
      .signUpEmail({ body: { email, password, name: email } })
      .then(withoutSession, async (error: unknown) => {
        // better-auth says the same of a lost race for the address and of a database that failed.
        const wasNotStored = isAPIError(error) && error.body?.code === 'FAILED_TO_CREATE_USER';
        if (wasNotStored && !(await findUser(email))) throw databaseAway(error);
        return refuseAs('auth/email-already-in-use')(error);
      });
  }

  async function checkPassword({ email, password }: Credentials): Promise<User> {
    if (!(await findUser(email))) throw new AuthError('auth/user-not-found');
    return auth.api
      .signInEmail({ body: { email, password } })
      .then(withoutSession, refuseAs('auth/wrong-password'));
  }

  async function toProof(
    user: User,
    authTime: Date,
    method: ProvenIdentity['method'],
  ): Promise<Proof> {
    const { email, emailVerified, createdAt } = user;
    return {
      idToken: await idTokens.sign(user, authTime, method),
      email,
      emailVerified,
      createdAt: createdAt.toISOString(),
    };
  }

  async function prove(check: () => Promise<User>): Promise<Proof> {
    // Taken first: a password that is changed while the old one is being checked must still win.
    const authTime = new Date();
    return toProof(await check(), authTime, 'password');
  }

  async function markVerified(subject: string): Promise<User> {
    const [user] = await db
      .update(identityUsers)
      .set({ emailVerified: true })
      .where(eq(identityUsers.id, subject))
      .returning();
    if (!user) throw new AuthError('auth/user-not-found');
    return user;
  }

  async function dropResetCodes(subject: string): Promise<void> {
    await db.delete(identityCodes).where(eq(identityCodes.value, subject));
  }

  async function verifyResetCode(code: string): Promise<string> {
    const { internalAdapter } = await auth.$context;
    const stored = await internalAdapter.findVerificationValue(
      `reset-password:${fromActionCode(code)}`,
    );
    if (!stored || stored.expiresAt < new Date()) throw new AuthError('auth/invalid-action-code');
    return stored.value;
  }

  return {
    signUp: (credentials) => prove(() => register(credentials)),
    signIn: (credentials) => prove(() => checkPassword(credentials)),
    signInWithGoogle: async (user) =>
      toProof(await loginOfGoogleUser(db, user), user.authTime, 'social'),
    createVerifiedLogin: async (credentials) =>
      (await markVerified((await register(credentials)).id)).id,

    async sendVerificationEmail(email) {
      const user = await findUser(email);
      if (!user || user.emailVerified) return;
      const token = await createEmailVerificationToken(
        secret,
        email,
        undefined,
        VERIFICATION_LINK_SECONDS,
        { userId: user.id },
      );
      await send(
        verificationMail(publicUrl, email, toActionCode(token, VERIFICATION_LINK_SECONDS)),
      );
    },

    async verifyEmail(code) {
      const token = fromActionCode(code);
      // better-auth would report success for a link that was already used.
      const user = await findUser(claimedEmail(token));
      if (!user || user.emailVerified) throw new AuthError('auth/invalid-action-code');
      await auth.api.verifyEmail({ query: { token } }).catch(refuseAs('auth/invalid-action-code'));
    },

    async sendPasswordReset(email) {
      if (await findUser(email))
        await auth.api
          .requestPasswordReset({ body: { email } })
          .catch(refuseAs('auth/invalid-email'));
    },

    verifyResetCode,

    async resetPassword(code, newPassword) {
      const subject = await verifyResetCode(code);
      await auth.api
        .resetPassword({ body: { token: fromActionCode(code), newPassword } })
        .catch(refuseAs('auth/invalid-action-code'));
      await dropResetCodes(subject);
      // Opening the emailed link proves the address as well as a verification link does.
      return markVerified(subject);
    },

    async changePassword(current, newPassword) {
      const user = await checkPassword(current);
      const { internalAdapter, password } = await auth.$context;
      await internalAdapter.updatePassword(user.id, await password.hash(newPassword));
      await dropResetCodes(user.id);
      return user;
    },
  };
}

function claimedEmail(token: string): string {
  try {
    const { email } = decodeJwt(token);
    return typeof email === 'string' ? email.replaceAll('\0', '') : '';
  } catch {
    return '';
  }
}
