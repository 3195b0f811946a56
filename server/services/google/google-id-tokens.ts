import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import type { GoogleClient } from './google-client';
import { claimRules, signedTokens } from './signed-tokens';

const KEYS = 'www.googleapis.com/oauth2/v3/certs';
const ISSUERS = ['https://accounts.google.com', 'accounts.google.com'];

const claims = z.object({
  sub: z.string().check(z.minLength(1)),
  iat: z.number(),
  nonce: z.string(),
  email: z.optional(z.string()),
  email_verified: z.optional(z.boolean()),
  /** The domain of a Google Workspace account. */
  hd: z.optional(z.string()),
});

export interface GoogleUser {
  subject: string;
  email: string | null;
  /**
   * Google runs the mailbox. Any other address it checked only once, when the Google account was
   * made, and that address may have changed hands since.
   */
  ownsEmail: boolean;
  authTime: Date;
}

export interface GoogleIdTokens {
  /** Google was given the nonce's hash, so a token from a browser's history is no use by itself. */
  verify(idToken: string, nonce: string): Promise<GoogleUser | null>;
}

export function createGoogleIdTokens(google: GoogleClient, clientId: string): GoogleIdTokens {
  const read = signedTokens(google, KEYS, { ...claimRules(ISSUERS, clientId), maxTokenAge: '5m' });
  return {
    async verify(idToken, nonce) {
      const { data } = claims.safeParse(await read(idToken));
      if (data?.nonce !== createHash('sha256').update(nonce).digest('hex')) return null;
      const email = data.email?.toLowerCase() ?? null;
      return {
        subject: data.sub,
        email,
        ownsEmail: Boolean(data.email_verified && (data.hd || email?.endsWith('@gmail.com'))),
        authTime: new Date(data.iat * 1000),
      };
    },
  };
}
