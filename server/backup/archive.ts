import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { link, open, rm } from 'node:fs/promises';
import { pipeline as connect, Readable, type Transform } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream as NodeStream } from 'node:stream/web';
import { createGunzip, createGzip } from 'node:zlib';
import { Decrypter, Encrypter } from 'age-encryption';
import tar from 'tar-stream';
import { errorCode, StartupError } from '../config/startup-error';

// A gzipped tar file, inside age if it is encrypted, so that common tools can open it too.

export interface Entry {
  name: string;
  bytes: Uint8Array;
}

/** The last entry: a hash of all the others, which a backup that was cut short or altered lacks. */
const SEAL = 'sha256';
const AGE_HEADER = 'age-encryption.org/';

function createSeal(): { add(entry: Entry): void; digest(): string } {
  const hash = createHash('sha256');
  return {
    add: ({ name, bytes }) => void hash.update(`${name}\n${bytes.length}\n`).update(bytes),
    digest: () => hash.digest('hex'),
  };
}

type Cipher = (stream: ReadableStream<Uint8Array>) => Promise<ReadableStream<Uint8Array>>;

/** A failure on either side ends the result with that error, where its reader meets it. */
function piped(source: Readable, transform: Transform): Readable {
  return connect(source, transform, () => undefined);
}

async function through(stream: Readable, cipher: Cipher): Promise<Readable> {
  // Node and the DOM each declare a type for the same class.
  const result = await cipher(Readable.toWeb(stream) as ReadableStream<Uint8Array>);
  return Readable.fromWeb(result as NodeStream<Uint8Array>);
}

function encrypt(stream: Readable, passphrase: string): Promise<Readable> {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  return through(stream, (plain) => encrypter.encrypt(plain));
}

async function* packed(entries: AsyncIterable<Entry>): AsyncGenerator<Uint8Array> {
  const [pack, seal] = [tar.pack(), createSeal()];
  const add = ({ name, bytes }: Entry): Promise<void> =>
    new Promise((resolve, reject) => {
      pack.entry({ name, mode: 0o600 }, bytes, (error) => (error ? reject(error) : resolve()));
    });
  async function fill(): Promise<void> {
    for await (const entry of entries) {
      seal.add(entry);
      await add(entry);
    }
    await add({ name: SEAL, bytes: Buffer.from(seal.digest()) });
    pack.finalize();
  }
  const filling = fill().catch((error: Error) => pack.destroy(error));
  try {
    yield* pack as AsyncIterable<Uint8Array>;
  } finally {
    pack.destroy();
    await filling;
  }
}

/** The file appears only once it is whole, and never in place of another. */
export async function writeArchive(
  path: string,
  entries: AsyncIterable<Entry>,
  passphrase?: string,
): Promise<void> {
  const partial = `${path}.${randomUUID()}.partial`;
  const file = createWriteStream(partial, { mode: 0o600, flush: true });
  try {
    await once(file, 'open');
    const zipped = piped(Readable.from(packed(entries), { objectMode: false }), createGzip());
    await pipeline(passphrase ? await encrypt(zipped, passphrase) : zipped, file);
    await link(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

async function isEncrypted(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(AGE_HEADER.length));
    return buffer.toString() === AGE_HEADER;
  } finally {
    await file.close();
  }
}

async function openPlain(path: string, passphrase: string | undefined): Promise<Readable> {
  const needsPassphrase = await isEncrypted(path).catch((error: unknown) => {
    throw new StartupError(`Cannot read ${path} (${errorCode(error)}).`);
  });
  if (!needsPassphrase) return createReadStream(path);
  if (!passphrase) throw new StartupError('This backup is encrypted: set BACKUP_PASSPHRASE.');
  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase);
  return through(createReadStream(path), (sealed) => decrypter.decrypt(sealed)).catch(() => {
    throw new StartupError('BACKUP_PASSPHRASE does not open this backup, or its start is damaged.');
  });
}

/** Damage shows only at the end, so read a backup through once before acting on it. */
export async function* readArchive(path: string, passphrase?: string): AsyncGenerator<Entry> {
  const damaged = new StartupError(`${path} is damaged or cut short, or is no Throughline backup.`);
  const [extract, seal] = [tar.extract(), createSeal()];
  const plain = await openPlain(path, passphrase);
  const unzipped = piped(plain, createGunzip());
  const feeding = (async (): Promise<void> => {
    for await (const chunk of unzipped) {
      if (!extract.write(chunk))
        await new Promise((resolve) => extract.once('drain', () => resolve(null)));
    }
    extract.end(undefined);
  })().catch((error: Error) => extract.destroy(error));

  let isSealed = false;
  try {
    for await (const stream of extract) {
      const chunks: Uint8Array[] = [];
      for await (const chunk of stream as AsyncIterable<Uint8Array>) chunks.push(chunk);
      const entry = { name: stream.header.name, bytes: Buffer.concat(chunks) };
      if (isSealed) throw damaged;
      if (entry.name === SEAL) isSealed = entry.bytes.toString() === seal.digest();
      else {
        seal.add(entry);
        yield entry;
      }
    }
    await feeding;
  } catch {
    throw damaged;
  } finally {
    unzipped.destroy();
  }
  if (!isSealed) throw damaged;
}
