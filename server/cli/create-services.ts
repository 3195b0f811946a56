import { join } from 'node:path';
import { deriveKey, loadOrCreateSecret } from '../config/secret';
import type { Settings } from '../config/settings';
import type { Database } from '../db/database';
import { createBearerTokens } from '../services/bearer-tokens';
import { createDiskFileStore } from '../services/files/disk-file-store';
import { createEmbeddedIdentity } from '../services/identity/embedded-identity';
import { createEmbeddedIdTokens } from '../services/identity/id-token';
import type { Logger } from '../services/log';
import { createFolderMailer } from '../services/mail/folder-mailer';
import type { Mailer } from '../services/mail/mailer';
import { createSmtpMailer } from '../services/mail/smtp-mailer';
import type { Services } from '../services/services';

export function createServices(
  db: Database,
  settings: Settings,
  publicUrl: string,
  log: Logger,
): Services {
  const secret = settings.secretKey ?? loadOrCreateSecret(settings.dataDir);
  const idTokens = createEmbeddedIdTokens(deriveKey(secret, 'id-token'));
  return {
    mode: settings.mode,
    publicUrl,
    bearers: createBearerTokens(deriveKey(secret, 'bearer')),
    idTokens,
    identity: createEmbeddedIdentity({
      db,
      publicUrl,
      idTokens,
      secret: deriveKey(secret, 'identity').toString('hex'),
    }),
    files: createDiskFileStore(join(settings.dataDir, 'files')),
    log,
  };
}

export function createMailer(
  { smtpUrl, mailFrom, dataDir }: Settings,
  announce: (line: string) => void,
): Mailer {
  return smtpUrl
    ? createSmtpMailer(smtpUrl, mailFrom)
    : createFolderMailer(join(dataDir, 'mail'), mailFrom, announce);
}
