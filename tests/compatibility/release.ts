import { fileURLToPath } from 'node:url';

export const RELEASES = fileURLToPath(new URL('releases', import.meta.url));

export interface Reader {
  login: { email: string; password: string; userType: 'patient' | 'provider' };
  /** By address under /api, what its answer must contain. */
  facts: Record<string, object>;
  /** By address, a stored file in base64. */
  files: Record<string, string>;
  /** Every other address that answered 200. */
  readable: string[];
}

/** `VERSION.json`, which says what `VERSION.backup` holds. */
export interface Release {
  /** The hash of each migration, with the time by which a database knows it. */
  migrations: string[];
  /** The embedded database opens only a folder that the same major version of PostgreSQL wrote. */
  embeddedPostgres: number;
  readers: Reader[];
}
