/**
 * Private storage: nothing in it has a public address, and every read goes through the gate.
 * A store that cannot do its work throws `Unavailable`.
 */
export interface FileStore {
  /** The file is whole and durable once this resolves, so write the row that names it only then. */
  put(id: string, bytes: Uint8Array): Promise<void>;
  /** The whole file, or `MissingFile`. */
  get(id: string): Promise<Uint8Array>;
}

export const FILE_STORAGE = 'File storage';

/** The store works and lacks the file, as after a move to another store. Trying again will not help. */
export class MissingFile extends Error {
  constructor() {
    super('This file is missing from storage. Please tell whoever runs this server.');
  }
}
