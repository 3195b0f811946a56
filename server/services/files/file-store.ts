/** Private storage: nothing in it has a public address, and every read goes through the gate. */
export interface FileStore {
  /** The file is whole and durable once this resolves. */
  put(id: string, bytes: Uint8Array): Promise<void>;
  get(id: string): Promise<Uint8Array>;
}
