import { SignJWT } from 'jose';
import * as z from 'zod/mini';
import type { ServiceAccount } from '../../config/service-account';
import type { GoogleClient } from '../google/google-client';

const TOKEN_ADDRESS = 'oauth2.googleapis.com/token';
const SCOPE = 'https://www.googleapis.com/auth/identitytoolkit';
const RENEW_EARLY_SECONDS = 5 * 60;

const granted = z.object({ access_token: z.string(), expires_in: z.number() });

/** The service account's OAuth token, got with a signed assertion (RFC 7523) and kept while it lasts. */
export function accessTokenOf(
  google: GoogleClient,
  account: ServiceAccount,
): () => Promise<string> {
  let kept = { token: '', renewAt: 0 };
  return async () => {
    if (Date.now() < kept.renewAt) return kept.token;
    const assertion = await new SignJWT({ scope: SCOPE })
      .setProtectedHeader({ alg: 'RS256', typ: 'JWT' })
      .setIssuer(account.email)
      .setAudience(`https://${TOKEN_ADDRESS}`)
      .setIssuedAt()
      .setExpirationTime('10m')
      .sign(account.privateKey);
    const response = await google.send(TOKEN_ADDRESS, {
      method: 'POST',
      body: new URLSearchParams({
        grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer',
        assertion,
      }),
    });
    const { access_token: token, expires_in: seconds } = await google.read(response, granted);
    kept = { token, renewAt: Date.now() + (seconds - RENEW_EARLY_SECONDS) * 1000 };
    return token;
  };
}
