import { resolve } from 'node:path';
import * as z from 'zod/mini';
import { readIdentitySettings, type IdentitySettings } from './identity-settings';
import { readOriginSettings, type OriginSettings } from './origin-settings';
import { readS3Settings, type S3Settings } from './s3-settings';
import { StartupError } from './startup-error';
import { readStripeSettings, type StripeSettings } from './stripe-settings';
import { readStorageLimits, type StorageLimits } from './storage-settings';
import { readTrafficSettings, type TrafficSettings } from './traffic-settings';
import { address, readVariables } from './variables';

const PUBLIC_URL_ADVICE =
  'set it to the address that people open, with no path, such as https://clinic.example';
const SMTP_URL_ADVICE =
  'set it to an address such as smtps://user:password@host, with the password percent-encoded';

const environment = z.partial(
  z.object({
    PORT: z
      .string()
      .check(
        z.refine(
          (text) => /^\d+$/.test(text) && Number(text) <= 65_535,
          'set it to a number from 0 to 65535',
        ),
      ),
    HOST: z.string(),
    PUBLIC_URL: address(/^https?:$/, PUBLIC_URL_ADVICE).check(
      z.regex(/^\w+:\/\/[^/?#]+\/*$/, PUBLIC_URL_ADVICE),
    ),
    DATA_DIR: z.string(),
    DATABASE_URL: z
      .string()
      .check(
        z.regex(
          /^postgres(ql)?:\/\//,
          'set it to an address such as postgres://user:password@host/database',
        ),
      ),
    SMTP_URL: address(/^smtps?:$/, SMTP_URL_ADVICE).check(
      z.regex(/^\w+:\/\/[^/?#]+\/?(\?[^#]*)?$/, SMTP_URL_ADVICE),
    ),
    MAIL_FROM: z.string().check(z.regex(/^[^\r\n]+@[^\r\n]+$/, 'set it to an email address')),
    LOG_LEVEL: z.enum(['error', 'warn', 'info'], 'set it to error, warn or info'),
    SECRET_KEY: z.string().check(z.minLength(32, 'set it to at least 32 random characters')),
  }),
);

export type Mode = 'live' | 'demo';

export interface Settings extends StripeSettings {
  mode: Mode;
  port: number;
  host: string;
  /** When unset, links use the address that the server listens on. */
  publicUrl: string | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  smtpUrl: string | undefined;
  mailFrom: string;
  /** When unset, files are kept in the data folder. */
  s3: S3Settings | undefined;
  origins: OriginSettings;
  traffic: TrafficSettings;
  storageLimits: StorageLimits;
  logLevel: string;
  secretKey: string | undefined;
  identity: IdentitySettings;
}

export function readSettings(variables: NodeJS.ProcessEnv, mode: Mode): Settings {
  const env = readVariables(environment, variables);
  // The demo lets anyone in and shows its mail on a page, so it never sends any.
  const smtpUrl = mode === 'demo' ? undefined : env.SMTP_URL;
  if (smtpUrl && !env.MAIL_FROM) {
    throw new StartupError(
      'MAIL_FROM is missing: with SMTP_URL, set it to the address that mail comes from.',
    );
  }
  const host = env.HOST ?? '127.0.0.1';
  const publicUrl = env.PUBLIC_URL && new URL(env.PUBLIC_URL).origin;
  return {
    mode,
    port: Number(env.PORT ?? 3000),
    host,
    publicUrl,
    dataDir: resolve(env.DATA_DIR ?? (mode === 'demo' ? 'data-demo' : 'data')),
    databaseUrl: env.DATABASE_URL,
    smtpUrl,
    mailFrom: env.MAIL_FROM ?? 'Throughline <throughline@localhost>',
    // Anyone can upload to the demo, so it is kept out of a real bucket.
    s3: mode === 'demo' ? undefined : readS3Settings(variables),
    origins: readOriginSettings(variables),
    storageLimits: readStorageLimits(variables),
    traffic: readTrafficSettings(variables),
    logLevel: env.LOG_LEVEL ?? 'warn',
    secretKey: env.SECRET_KEY,
    // The demo's fictional people have no place at a real identity provider.
    identity: mode === 'demo' ? {} : readIdentitySettings(variables, { host, publicUrl }),
    ...(mode === 'live' && readStripeSettings(variables)),
  };
}
