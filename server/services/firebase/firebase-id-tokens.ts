import { UnsecuredJWT, type JWTClaimVerificationOptions } from 'jose';
import * as z from 'zod/mini';
import type { FirebaseSettings } from '../../config/identity-settings';
import type { GoogleClient } from '../google/google-client';
import {
  claimRules,
  CLOCK_TOLERANCE_SECONDS,
  signedTokens,
  type ReadToken,
} from '../google/signed-tokens';
import type { IdTokenVerifier } from '../identity/id-token';

const KEYS = 'www.googleapis.com/service_accounts/v1/jwk/securetoken@system.gserviceaccount.com';

const claims = z.object({
  sub: z.string().check(z.minLength(1)),
  email: z.string(),
  email_verified: z.optional(z.boolean()),
  auth_time: z.number(),
  firebase: z.object({
    // Never `custom`: our own bearer makes such a token, and would so outlive its session.
    sign_in_provider: z.enum(['password', 'google.com']),
    // A tenant has users of its own, under the same issuer.
    tenant: z.optional(z.never()),
  }),
});

export function firebaseIssuer(projectId: string): string {
  return `https://securetoken.google.com/${projectId}`;
}

function unsignedTokens(rules: JWTClaimVerificationOptions): ReadToken {
  return async (token) => {
    try {
      return UnsecuredJWT.decode(token, rules).payload;
    } catch {
      return null;
    }
  };
}

export function createFirebaseIdTokens(
  google: GoogleClient,
  { projectId, emulatorUrl }: FirebaseSettings,
): IdTokenVerifier {
  const issuer = firebaseIssuer(projectId);
  const rules = claimRules(issuer, projectId);
  const read = emulatorUrl ? unsignedTokens(rules) : signedTokens(google, KEYS, rules);
  return {
    async verify(idToken) {
      const { data } = claims.safeParse(await read(idToken));
      if (!data || data.auth_time > Date.now() / 1000 + CLOCK_TOLERANCE_SECONDS) return null;
      return {
        issuer,
        subject: data.sub,
        email: data.email.toLowerCase(),
        emailVerified: data.email_verified ?? false,
        authTime: new Date(data.auth_time * 1000),
        method: data.firebase.sign_in_provider === 'password' ? 'password' : 'social',
      };
    },
  };
}
