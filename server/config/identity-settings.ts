import * as z from 'zod/mini';
import { readServiceAccount, type ServiceAccount } from './service-account';
import { StartupError } from './startup-error';
import { standInOrigin, type Exposure } from './test-setting';
import { address, matching, readVariables } from './variables';

const standIn = address(/^http:$/, 'set it to an address such as http://127.0.0.1:9099');

const environment = z.partial(
  z.object({
    FIREBASE_PROJECT_ID: matching(
      /^[a-z][a-z0-9-]{4,28}[a-z0-9]$/,
      "set it to the project's ID, such as juniper-clinic, not to its name or number",
    ),
    FIREBASE_API_KEY: matching(/^[\w-]+$/, "set it to the apiKey of the project's web app"),
    FIREBASE_SERVICE_ACCOUNT_FILE: z.string(),
    FIREBASE_AUTH_DOMAIN: matching(
      /^[a-z0-9-]+(\.[a-z0-9-]+)+(:\d+)?$/,
      'set it to a host name in lower case, with no https://, such as clinic.example',
    ),
    FIREBASE_TEST_EMULATOR_URL: standIn,
    GOOGLE_CLIENT_ID: matching(
      /^[\w-]+\.apps\.googleusercontent\.com$/,
      'set it to an OAuth client ID, which ends in .apps.googleusercontent.com',
    ),
    GOOGLE_TEST_STAND_IN_URL: standIn,
  }),
);

type Environment = z.output<typeof environment>;

export interface FirebaseSettings {
  projectId: string;
  apiKey: string;
  authDomain: string;
  serviceAccount: ServiceAccount;
  /** With this set, ID tokens are not signed. */
  emulatorUrl?: string;
}

/** With none of these, logins are the embedded provider's, by password only. */
export interface IdentitySettings {
  firebase?: FirebaseSettings;
  googleClientId?: string;
  /** Takes the place of every Google address. */
  googleStandInUrl?: string;
}

function readFirebase(env: Environment, exposure: Exposure): FirebaseSettings | undefined {
  const given = Object.keys(env).find((name) => name.startsWith('FIREBASE_'));
  if (!given) return undefined;
  const required = (name: keyof Environment): string => {
    const value = env[name];
    if (value) return value;
    throw new StartupError(`${name} is missing: Firebase needs it as well as ${given}.`);
  };

  const projectId = required('FIREBASE_PROJECT_ID');
  const emulatorUrl =
    env.FIREBASE_TEST_EMULATOR_URL &&
    standInOrigin('FIREBASE_TEST_EMULATOR_URL', env.FIREBASE_TEST_EMULATOR_URL, exposure);
  if (emulatorUrl && !projectId.startsWith('demo-')) {
    throw new StartupError(
      'FIREBASE_TEST_EMULATOR_URL is for tests only: unset it, or use a FIREBASE_PROJECT_ID that starts with demo-.',
    );
  }
  if (env.GOOGLE_CLIENT_ID) {
    throw new StartupError(
      'GOOGLE_CLIENT_ID is not used with Firebase: unset it, and enable Google in the Firebase console.',
    );
  }
  return {
    projectId,
    apiKey: required('FIREBASE_API_KEY'),
    authDomain: env.FIREBASE_AUTH_DOMAIN ?? `${projectId}.firebaseapp.com`,
    serviceAccount: readServiceAccount(required('FIREBASE_SERVICE_ACCOUNT_FILE'), projectId),
    emulatorUrl,
  };
}

export function readIdentitySettings(
  variables: NodeJS.ProcessEnv,
  exposure: Exposure,
): IdentitySettings {
  const env = readVariables(environment, variables);
  return {
    firebase: readFirebase(env, exposure),
    googleClientId: env.GOOGLE_CLIENT_ID,
    googleStandInUrl:
      env.GOOGLE_TEST_STAND_IN_URL &&
      standInOrigin('GOOGLE_TEST_STAND_IN_URL', env.GOOGLE_TEST_STAND_IN_URL, exposure),
  };
}
