import { jwtVerify, SignJWT } from 'jose';

/** What an identity provider vouches for. */
export interface ProvenIdentity {
  issuer: string;
  subject: string;
  /** In lower case. */
  email: string;
  emailVerified: boolean;
  /** When the person last gave their password or went through Google. */
  authTime: Date;
  method: 'password' | 'social';
}

export interface IdTokenVerifier {
  /** Null for a token that is forged, expired or meant for someone else. */
  verify(idToken: string): Promise<ProvenIdentity | null>;
}

export const EMBEDDED_ISSUER = 'throughline';

interface Claims {
  sub: string;
  email: string;
  email_verified: boolean;
  auth_time: number;
  method: ProvenIdentity['method'];
}

export interface EmbeddedIdTokens extends IdTokenVerifier {
  sign(
    user: { id: string; email: string; emailVerified: boolean },
    authTime: Date,
    method?: ProvenIdentity['method'],
  ): Promise<string>;
}

export function createEmbeddedIdTokens(key: Uint8Array): EmbeddedIdTokens {
  return {
    // auth_time keeps its milliseconds (RFC 7519 allows it), to order it against a revocation.
    sign: (user, authTime, method = 'password') =>
      new SignJWT({
        email: user.email,
        email_verified: user.emailVerified,
        auth_time: authTime.getTime() / 1000,
        method,
      })
        .setProtectedHeader({ alg: 'HS256' })
        .setIssuer(EMBEDDED_ISSUER)
        .setSubject(user.id)
        .setExpirationTime('1h')
        .sign(key),

    async verify(idToken) {
      const verified = await jwtVerify<Claims>(idToken, key, {
        issuer: EMBEDDED_ISSUER,
        algorithms: ['HS256'],
      }).catch(() => null);
      if (!verified) return null;
      const { sub, email, email_verified: emailVerified, auth_time: authTime } = verified.payload;
      return {
        issuer: EMBEDDED_ISSUER,
        subject: sub,
        email,
        emailVerified,
        authTime: new Date(Math.round(authTime * 1000)),
        method: verified.payload.method,
      };
    },
  };
}
