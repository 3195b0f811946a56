import type { Mode } from '../config/settings';
import type { BearerTokens } from './bearer-tokens';
import type { FileStore } from './files/file-store';
import type { EmbeddedIdentity } from './identity/embedded-identity';
import type { IdTokenVerifier } from './identity/id-token';
import type { Logger } from './log';

/** Everything outside the database that a handler may use. */
export interface Services {
  mode: Mode;
  publicUrl: string;
  bearers: BearerTokens;
  idTokens: IdTokenVerifier;
  identity: EmbeddedIdentity;
  files: FileStore;
  log: Logger;
}
