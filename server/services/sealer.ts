import { EncryptJWT, errors, jwtDecrypt } from 'jose';

/** Encrypts a secret that the server must read again, bound to the one thing that it belongs to. */
export interface Sealer {
  seal(secret: string, owner: string): Promise<string>;
  /** Null if it was changed, or sealed for another owner or under another key. */
  open(sealed: string, owner: string): Promise<string | null>;
}

export function createSealer(key: Uint8Array): Sealer {
  return {
    seal: (secret, owner) =>
      new EncryptJWT({ secret })
        .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
        .setSubject(owner)
        .encrypt(key),

    async open(sealed, owner) {
      try {
        const { payload } = await jwtDecrypt<{ secret: string }>(sealed, key, {
          subject: owner,
          keyManagementAlgorithms: ['dir'],
          contentEncryptionAlgorithms: ['A256GCM'],
        });
        return payload.secret;
      } catch (error) {
        if (error instanceof errors.JOSEError) return null;
        throw error;
      }
    },
  };
}
