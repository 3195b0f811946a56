import {
  createRemoteJWKSet,
  customFetch,
  errors,
  jwtVerify,
  type JWTClaimVerificationOptions,
  type JWTPayload,
  type JWTVerifyGetKey,
} from 'jose';
import * as z from 'zod/mini';
import type { GoogleClient } from './google-client';

/** How far Google's clock may be from ours. */
export const CLOCK_TOLERANCE_SECONDS = 30;

// Anyone can send a token that names an unknown key, so that must not cause a request each time.
const LOOK_AGAIN_AFTER_MS = 30_000;

const keySet = z.object({ keys: z.array(z.looseObject({ kty: z.string() })) });

/** Kept for as long as Google's `max-age` says, where jose would keep them for a fixed time. */
function cachedKeys(google: GoogleClient, address: string): JWTVerifyGetKey {
  let staleAt = 0;
  const keys = createRemoteJWKSet(new URL(google.urlOf(address)), {
    cacheMaxAge: Infinity,
    cooldownDuration: LOOK_AGAIN_AFTER_MS,
    async [customFetch]() {
      const response = await google.send(address);
      const body = await google.read(response, keySet);
      const [, maxAge = 0] =
        /\bmax-age=(\d+)/.exec(response.headers.get('Cache-Control') ?? '') ?? [];
      staleAt = Date.now() + Math.max(Number(maxAge) * 1000, LOOK_AGAIN_AFTER_MS);
      return Response.json(body);
    },
  });
  return async (header, token) => {
    if (!header.kid) throw new errors.JWKSNoMatchingKey();
    if (Date.now() >= staleAt) await keys.reload();
    return keys(header, token);
  };
}

/** A token's claims, or null when it is not what was expected. */
export type ReadToken = (token: string) => Promise<JWTPayload | null>;

export function claimRules(
  issuer: string | string[],
  audience: string,
): JWTClaimVerificationOptions {
  return {
    issuer,
    audience,
    requiredClaims: ['exp'],
    // This also requires `iat`, and that it is not in the future.
    maxTokenAge: '1h',
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  };
}

/** Reads tokens that were signed with one of the keys that Google publishes at an address. */
export function signedTokens(
  google: GoogleClient,
  keysAddress: string,
  rules: JWTClaimVerificationOptions,
): ReadToken {
  const keys = cachedKeys(google, keysAddress);
  return async (token) => {
    try {
      return (await jwtVerify(token, keys, { ...rules, algorithms: ['RS256'] })).payload;
    } catch (error) {
      if (error instanceof errors.JOSEError) return null;
      throw error;
    }
  };
}
