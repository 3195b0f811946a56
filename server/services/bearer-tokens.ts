import { compactVerify, decodeJwt, SignJWT } from 'jose';

export const BEARER_SECONDS = 60 * 60;

/** The `customToken`: a JWT that names a session. Everything else is looked up on each request. */
export interface BearerTokens {
  /** `subject` is the identity provider's id for the account. */
  sign(
    session: { sessionId: string; accountId: string; subject: string },
    now: Date,
  ): Promise<string>;
  /** Null unless this server signed it. An expired one is still read, because it may be renewed. */
  read(token: string): Promise<{ sessionId: string; expiresAt: Date } | null>;
}

export function createBearerTokens(key: Uint8Array): BearerTokens {
  return {
    sign: ({ sessionId, accountId }, now) =>
      new SignJWT({ sid: sessionId })
        .setProtectedHeader({ alg: 'HS256' })
        .setSubject(accountId)
        .setIssuedAt(now)
        .setExpirationTime(new Date(now.getTime() + BEARER_SECONDS * 1000))
        .sign(key),

    async read(token) {
      try {
        await compactVerify(token, key, { algorithms: ['HS256'] });
      } catch {
        return null;
      }
      const { sid, exp = 0 } = decodeJwt<{ sid: string }>(token);
      return { sessionId: sid, expiresAt: new Date(exp * 1000) };
    },
  };
}
