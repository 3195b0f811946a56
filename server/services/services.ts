import type { BlockList } from 'node:net';
import type { SignInSetup } from '@core/account/sessions/contract';
import type { FileDecoder } from '@core/ports/file-decoder';
import type { OriginSettings } from '../config/origin-settings';
import type { Mode } from '../config/settings';
import type { StorageLimits } from '../config/storage-settings';
import type { BearerTokens } from './bearer-tokens';
import type { FileStore } from './files/file-store';
import type { Spool } from './files/upload';
import type { FirebaseProject } from './firebase/firebase-project';
import type { GoogleIdTokens } from './google/google-id-tokens';
import type { EmbeddedIdentity } from './identity/embedded-identity';
import type { IdTokenVerifier } from './identity/id-token';
import type { Logger } from './log';
import type { Connect } from './payments/connect';
import type { Payments } from './payments/payments';
import type { Sealer } from './sealer';

/** Counts one request of `key`, or refuses it. */
export type RequestLimit = (key: string, now: Date) => Promise<void>;

export interface IdentityServices {
  signInSetup: SignInSetup;
  bearers: BearerTokens;
  /** Knows the tokens of the one provider that is in use. */
  idTokens: IdTokenVerifier;
  /** Idle under Firebase, where its tokens open nothing. */
  identity: EmbeddedIdentity;
  mailLinks: Sealer;
  firebase: FirebaseProject | null;
  /** Set where the embedded provider has a Google client id. */
  googleIdTokens: GoogleIdTokens | null;
}

/** The fictional people log in as `owner@DOMAIN` and the like, all with one password. */
interface DemoLogins {
  domain: string;
  password: string;
}

/** Everything outside the database that a handler may use. */
export interface Services extends IdentityServices {
  mode: Mode;
  demoLogins: DemoLogins;
  publicUrl: string;
  /** False where email is only written to the data folder. */
  sendsMail: boolean;
  origins: OriginSettings;
  factorSecrets: Sealer;
  keptAnswers: Sealer;
  proxies: BlockList;
  limitRequests: RequestLimit;
  files: FileStore;
  spool: Spool;
  decoder: FileDecoder;
  storageLimits: StorageLimits;
  /** Null when billing is off. */
  payments: Payments | null;
  /** Null when patients cannot pay online. */
  connect: Connect | null;
  log: Logger;
}
