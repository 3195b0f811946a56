import type { IdentitySettings } from '../config/identity-settings';
import { deriveKey } from '../config/secret';
import type { Database } from '../db/database';
import { createBearerTokens, remembering } from '../services/bearer-tokens';
import { createCustomTokens } from '../services/firebase/custom-tokens';
import { createFirebaseIdTokens, firebaseIssuer } from '../services/firebase/firebase-id-tokens';
import { createFirebaseProject } from '../services/firebase/firebase-project';
import { createGoogleClient } from '../services/google/google-client';
import { createGoogleIdTokens } from '../services/google/google-id-tokens';
import { createEmbeddedIdentity } from '../services/identity/embedded-identity';
import { createEmbeddedIdTokens, EMBEDDED_ISSUER } from '../services/identity/id-token';
import { createSealer } from '../services/sealer';
import type { IdentityServices } from '../services/services';

export function issuerOf({ firebase }: IdentitySettings): string {
  return firebase ? firebaseIssuer(firebase.projectId) : EMBEDDED_ISSUER;
}

export function createIdentityServices(
  db: Database,
  { firebase, googleClientId: clientId, googleStandInUrl }: IdentitySettings,
  secret: string,
  publicUrl: string,
): IdentityServices {
  const idTokens = createEmbeddedIdTokens(deriveKey(secret, 'id-token'));
  const mailLinks = createSealer(deriveKey(secret, 'mail-links'));
  const identity = createEmbeddedIdentity({
    db,
    mailLinks,
    publicUrl,
    idTokens,
    secret: deriveKey(secret, 'identity').toString('hex'),
  });

  if (firebase) {
    const { serviceAccount, ...forBrowsers } = firebase;
    const google = createGoogleClient('Firebase', firebase.emulatorUrl ?? googleStandInUrl);
    return {
      signInSetup: { firebase: forBrowsers },
      bearers: remembering(createCustomTokens(serviceAccount)),
      idTokens: createFirebaseIdTokens(google, firebase),
      identity,
      mailLinks,
      firebase: createFirebaseProject(google, firebase),
      googleIdTokens: null,
    };
  }

  const google = createGoogleClient('Google', googleStandInUrl);
  const authorizationUrl = google.urlOf('accounts.google.com/o/oauth2/v2/auth');
  return {
    signInSetup: clientId ? { google: { clientId, authorizationUrl } } : {},
    bearers: remembering(createBearerTokens(deriveKey(secret, 'bearer'))),
    idTokens,
    identity,
    mailLinks,
    firebase: null,
    googleIdTokens: clientId ? createGoogleIdTokens(google, clientId) : null,
  };
}
