import { createPublicKey } from 'node:crypto';
import { compactVerify, decodeJwt, SignJWT } from 'jose';
import * as z from 'zod/mini';
import type { ServiceAccount } from '../../config/service-account';
import { BEARER_SECONDS, type BearerTokens } from '../bearer-tokens';

const AUDIENCE =
  'https://identitytoolkit.googleapis.com/google.identity.identitytoolkit.v1.IdentityToolkit';

// The same key signs other things, here and perhaps elsewhere.
const bearer = z.object({
  aud: z.literal(AUDIENCE),
  exp: z.number(),
  claims: z.object({ sid: z.uuid() }),
});

/** Bearers that are also Firebase custom tokens. */
export function createCustomTokens({ email, privateKey }: ServiceAccount): BearerTokens {
  const publicKey = createPublicKey(privateKey);
  return {
    sign: ({ sessionId, subject }, now) =>
      new SignJWT({ uid: subject, claims: { sid: sessionId } })
        .setProtectedHeader({ alg: 'RS256', typ: 'JWT' })
        .setIssuer(email)
        .setSubject(email)
        .setAudience(AUDIENCE)
        .setIssuedAt(now)
        .setExpirationTime(new Date(now.getTime() + BEARER_SECONDS * 1000))
        .sign(privateKey),

    async read(token) {
      try {
        await compactVerify(token, publicKey, { algorithms: ['RS256'] });
        const { claims, exp } = bearer.parse(decodeJwt(token));
        return { sessionId: claims.sid, expiresAt: new Date(exp * 1000) };
      } catch {
        return null;
      }
    },
  };
}
