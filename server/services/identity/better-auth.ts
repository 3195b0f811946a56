import { betterAuth, type BetterAuthOptions } from 'better-auth/minimal';
import { drizzleAdapter } from 'better-auth/adapters/drizzle';
import type { Auth } from 'better-auth';
import type { Database } from '../../db/database';
import {
  identityCodes,
  identityCredentials,
  identitySessions,
  identityUsers,
} from '../../db/schema/identity';

export const RESET_LINK_SECONDS = 60 * 60;

interface Setup {
  db: Database;
  secret: string;
  publicUrl: string;
  sendResetToken: (email: string, token: string) => Promise<void>;
}

/** Called as a library: its own routes are never mounted, so its sessions open nothing. */
export function createBetterAuth({ db, secret, publicUrl, sendResetToken }: Setup): Auth {
  return betterAuth<BetterAuthOptions>({
    secret,
    baseURL: publicUrl,
    database: drizzleAdapter(db, {
      provider: 'pg',
      // Or a crash in a sign-up leaves a login that has no password.
      transaction: true,
      schema: {
        user: identityUsers,
        account: identityCredentials,
        session: identitySessions,
        verification: identityCodes,
      },
    }),
    emailAndPassword: {
      enabled: true,
      minPasswordLength: 6,
      maxPasswordLength: 255,
      resetPasswordTokenExpiresIn: RESET_LINK_SECONDS,
      sendResetPassword: ({ user, token }) => sendResetToken(user.email, token),
    },
    verification: { storeIdentifier: 'hashed' },
    telemetry: { enabled: false },
    // Its messages quote email addresses.
    logger: { disabled: true },
  });
}
