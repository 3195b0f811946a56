import { compactVerify, decodeJwt, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';

export const BEARER_SECONDS = 60 * 60;

const REMEMBERED = 5000;

interface Bearer {
  sessionId: string;
  expiresAt: Date;
}

/** The `customToken`: a JWT that names a session. Everything else is looked up on each request. */
export interface BearerTokens {
  /** `subject` is the identity provider's id for the account. */
  sign(
    session: { sessionId: string; accountId: string; subject: string },
    now: Date,
  ): Promise<string>;
  /** Null unless this server signed it. An expired one is still read, because it may be renewed. */
  read(token: string): Promise<Bearer | null>;
}

/** A signature that held once holds for good, and checking it is dearer than the rest of a request. */
export function remembering(tokens: BearerTokens): BearerTokens {
  const checked = new LRUCache<string, Bearer>({ max: REMEMBERED });
  return {
    ...tokens,
    async read(token) {
      const bearer = checked.get(token) ?? (await tokens.read(token));
      if (bearer) checked.set(token, bearer);
      return bearer;
    },
  };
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
