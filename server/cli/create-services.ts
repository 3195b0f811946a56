import { join } from 'node:path';
import { createFileDecoder } from '@adapters/files/file-decoder';
import { deriveKey, loadOrCreateSecret } from '../config/secret';
import type { Settings } from '../config/settings';
import type { Database } from '../db/database';
import { createRequestLimit } from '../http/request-limit';
import { createDiskFileStore } from '../services/files/disk-file-store';
import { createDiskSpool } from '../services/files/disk-spool';
import { createS3FileStore } from '../services/files/s3-file-store';
import type { Logger } from '../services/log';
import { createFolderMailer } from '../services/mail/folder-mailer';
import type { Mailer } from '../services/mail/mailer';
import { createSmtpMailer } from '../services/mail/smtp-mailer';
import { createStripeConnect } from '../services/payments/stripe-connect';
import { createStripePayments } from '../services/payments/stripe-payments';
import { createSealer } from '../services/sealer';
import type { Services } from '../services/services';
import { createIdentityServices } from './create-identity-services';

export function createFileStore({ s3, dataDir }: Settings): Services['files'] {
  return s3 ? createS3FileStore(s3) : createDiskFileStore(join(dataDir, 'files'));
}

export function createServices(
  db: Database,
  settings: Settings,
  publicUrl: string,
  log: Logger,
): Services {
  const secret = settings.secretKey ?? loadOrCreateSecret(settings.dataDir);
  return {
    mode: settings.mode,
    demoLogins: { domain: 'demo.example', password: 'Fictional-demo-1' },
    publicUrl,
    sendsMail: Boolean(settings.smtpUrl),
    origins: settings.origins,
    proxies: settings.traffic.proxies,
    limitRequests: createRequestLimit(db, settings.traffic.requestsPerMinute),
    ...createIdentityServices(db, settings.identity, secret, publicUrl),
    factorSecrets: createSealer(deriveKey(secret, 'second-factor')),
    keptAnswers: createSealer(deriveKey(secret, 'kept-answers')),
    files: createFileStore(settings),
    spool: createDiskSpool(settings.dataDir),
    decoder: createFileDecoder(),
    storageLimits: settings.storageLimits,
    payments: settings.stripe ? createStripePayments(settings.stripe) : null,
    connect: settings.stripeConnect ? createStripeConnect(settings.stripeConnect) : null,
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
