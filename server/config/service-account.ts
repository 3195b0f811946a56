import { createPrivateKey, type KeyObject } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { errorCode, StartupError } from './startup-error';

const SETTING = 'FIREBASE_SERVICE_ACCOUNT_FILE';

const keyFile = z.object({
  project_id: z.string(),
  client_email: z.string(),
  private_key: z.string(),
});

export interface ServiceAccount {
  email: string;
  privateKey: KeyObject;
}

function readText(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    // The value is not repeated: someone may have put the key itself there.
    throw new StartupError(
      `${SETTING} cannot be read (${errorCode(error)}): set it to the path of the service account's JSON key.`,
    );
  }
}

function parse(text: string): (ServiceAccount & { projectId: string }) | null {
  try {
    const file = keyFile.parse(JSON.parse(text));
    const privateKey = createPrivateKey(file.private_key);
    const bits = privateKey.asymmetricKeyDetails?.modulusLength ?? 0;
    if (privateKey.asymmetricKeyType !== 'rsa' || bits < 2048) return null;
    return { projectId: file.project_id, email: file.client_email, privateKey };
  } catch {
    return null;
  }
}

export function readServiceAccount(path: string, projectId: string): ServiceAccount {
  const account = parse(readText(path));
  if (!account) {
    throw new StartupError(
      `${SETTING} is not a service account's key: generate a new private key in the Firebase console, and use that file unchanged.`,
    );
  }
  if (account.projectId !== projectId) {
    throw new StartupError(
      `${SETTING} is for the project ${account.projectId}: use a key of ${projectId}, or correct FIREBASE_PROJECT_ID.`,
    );
  }
  return account;
}
