import { generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const PROJECT_ID = 'demo-throughline';
export const SERVICE_EMAIL = `server@${PROJECT_ID}.iam.gserviceaccount.com`;
export const SERVICE_KEY = generateKeyPairSync('rsa', { modulusLength: 2048 });

/** The settings for a made-up project, whose key file is written into the folder. */
export function firebaseSettings(folder: string) {
  const path = join(folder, 'service-account.json');
  const key = {
    type: 'service_account',
    project_id: PROJECT_ID,
    client_email: SERVICE_EMAIL,
    private_key: SERVICE_KEY.privateKey.export({ type: 'pkcs8', format: 'pem' }),
  };
  writeFileSync(path, JSON.stringify(key));
  return {
    FIREBASE_PROJECT_ID: PROJECT_ID,
    FIREBASE_API_KEY: 'test-key',
    FIREBASE_SERVICE_ACCOUNT_FILE: path,
  };
}
