import { createRequire } from 'node:module';
import { PROJECT_ID } from '../../support/service-account';
import { freePort, installed } from './installed';

interface EmailedCode {
  email: string;
  oobCode: string;
  oobLink: string;
}

/**
 * Firebase's Auth emulator, in this process, so that it shares a test's clock. It is started by its
 * class, because the `firebase` command reports its use to Google.
 */
export async function startAuthEmulator() {
  const path = installed('firebase/node_modules/firebase-tools/lib/emulator/auth/index.js');
  const { AuthEmulator } = createRequire(import.meta.url)(path);
  const port = await freePort();
  const emulator = new AuthEmulator({ host: '127.0.0.1', port, projectId: PROJECT_ID });
  await emulator.start();
  const url = `http://127.0.0.1:${port}`;

  async function ask(method: string, api: string, call: string, body?: object) {
    const response = await fetch(`${url}/${api}/v1/projects/${PROJECT_ID}/${call}`, {
      method,
      headers: { Authorization: 'Bearer owner', 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  const admin = (call: string, body: object) =>
    ask('POST', 'identitytoolkit.googleapis.com', call, body);
  const findUser = async (email: string) =>
    (await admin('accounts:lookup', { email: [email] })).users?.[0];

  return {
    url,
    findUser,
    /** As an administrator would in the console. */
    updateUser: async (email: string, changes: object) =>
      admin('accounts:update', { localId: (await findUser(email)).localId, ...changes }),
    /** The unused codes, oldest first. */
    async mailTo(email: string) {
      const codes: EmailedCode[] = (await ask('GET', 'emulator', 'oobCodes')).oobCodes;
      return codes.filter((code) => code.email === email);
    },
    /** Email enumeration protection, which is on in projects made since September 2023. */
    hideLogins: (enableImprovedEmailPrivacy: boolean) =>
      ask('PATCH', 'emulator', 'config', { emailPrivacyConfig: { enableImprovedEmailPrivacy } }),
    stop: (): Promise<void> => emulator.stop(),
  };
}

export type AuthEmulator = Awaited<ReturnType<typeof startAuthEmulator>>;
