import * as z from 'zod/mini';
import type { Credentials } from '@core/ports/identity-provider';
import type { FirebaseSettings } from '../../config/identity-settings';
import type { GoogleClient } from '../google/google-client';
import { accessTokenOf } from './access-token';

// What the emulator takes for an administrator's token.
const EMULATOR_TOKEN = 'owner';

const found = z.object({
  users: z.optional(
    z.array(
      z.object({
        localId: z.string(),
        email: z.optional(z.string()),
        disabled: z.optional(z.boolean()),
        validSince: z.optional(z.string().check(z.regex(/^\d+$/))),
        providerUserInfo: z.optional(
          z.array(z.object({ providerId: z.string(), email: z.optional(z.string()) })),
        ),
      }),
    ),
  ),
});

const created = z.object({ localId: z.string() });

export interface FirebaseLogin {
  subject: string;
  disabled: boolean;
  /** Moves on with a new password, and when an administrator revokes the user's tokens. */
  validSince: Date;
  /** The address of the Google account that is linked to it, in lower case. */
  googleEmail: string | undefined;
  hasPassword: boolean;
}

/** What this server asks of Firebase, as its service account. Never call it inside a transaction. */
export interface FirebaseProject {
  findLogin(by: { subject: string } | { email: string }): Promise<FirebaseLogin | null>;
  /** For the command line, where no mailbox can prove the address. Returns its subject. */
  createVerifiedLogin(credentials: Credentials): Promise<string>;
  /** For an address that was proved in another way than by the verification link. */
  markVerified(subject: string): Promise<unknown>;
  /** One of the pages under `/__/` that carry a sign-in to Google and back. */
  fetchHelperPage(path: string, init: RequestInit): Promise<Response>;
}

export function createFirebaseProject(
  google: GoogleClient,
  { projectId, serviceAccount, emulatorUrl }: FirebaseSettings,
): FirebaseProject {
  const accessToken = accessTokenOf(google, serviceAccount);

  async function call<Body>(path: string, body: object, shape: z.ZodMiniType<Body>): Promise<Body> {
    const token = emulatorUrl ? EMULATOR_TOKEN : await accessToken();
    const address = `identitytoolkit.googleapis.com/v1/projects/${projectId}/${path}`;
    const response = await google.send(address, {
      method: 'POST',
      headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    return google.read(response, shape);
  }

  return {
    async findLogin(by) {
      const query = 'email' in by ? { email: [by.email] } : { localId: [by.subject] };
      const [user] = (await call('accounts:lookup', query, found)).users ?? [];
      // A custom token brings a deleted user back as an empty one.
      if (!user?.email) return null;
      return {
        subject: user.localId,
        disabled: user.disabled ?? false,
        validSince: new Date(Number(user.validSince ?? 0) * 1000),
        googleEmail: user.providerUserInfo
          ?.find(({ providerId }) => providerId === 'google.com')
          ?.email?.toLowerCase(),
        hasPassword: (user.providerUserInfo ?? []).some(
          ({ providerId }) => providerId === 'password',
        ),
      };
    },
    createVerifiedLogin: async ({ email, password }) =>
      (await call('accounts', { email, password, emailVerified: true }, created)).localId,
    markVerified: (localId) => call('accounts:update', { localId, emailVerified: true }, created),
    fetchHelperPage: (path, init) => google.send(`${projectId}.firebaseapp.com${path}`, init),
  };
}
