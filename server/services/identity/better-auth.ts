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

interface Setup {
  db: Database;
  secret: string;
  publicUrl: string;
}

/**
 * Called as a library, and its routes are never mounted. Those of its calls that take an address go
 * unused, because they refuse some that the product's one rule accepts, such as jo&sam@example.com.
 */
export function createBetterAuth({ db, secret, publicUrl }: Setup): Auth {
  return betterAuth<BetterAuthOptions>({
    secret,
    baseURL: publicUrl,
    database: drizzleAdapter(db, {
      provider: 'pg',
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
    },
    verification: { storeIdentifier: 'hashed' },
    telemetry: { enabled: false },
    // Its messages quote email addresses.
    logger: { disabled: true },
  });
}
