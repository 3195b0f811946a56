import { randomBytes, randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { MissingFile, type FileStore } from '@server/services/files/file-store';

/** What every file store does. Each call of `open` reaches the same files, as another process would. */
export function fileStoreContract(open: () => FileStore) {
  const read = async (id: string) => Buffer.from(await open().get(id));

  it.each([
    ['every byte value', Buffer.from(Array.from({ length: 256 }, (_, byte) => byte))],
    ['nothing', Buffer.alloc(0)],
    ['text that a store may compress', Buffer.from('rs0\t1\t1\tAA\r\n'.repeat(5000))],
    ['gzip, still packed', gzipSync('##fileformat=VCFv4.2\n'.repeat(500))],
    ['a slice of a larger buffer', Buffer.from('before|the file|after').subarray(7, 15)],
    ['what looks like an error', Buffer.from('<Error><Code>NoSuchKey</Code></Error>')],
    ['12 MB', randomBytes(12_000_000)],
  ])('gives back %s', async (_, bytes) => {
    const id = randomUUID();
    await open().put(id, bytes);
    expect((await read(id)).equals(bytes)).toBe(true);
  });

  it('keeps apart the files that are written at once', async () => {
    const [store, ids] = [open(), Array.from({ length: 12 }, () => randomUUID())];
    await Promise.all(ids.map((id) => store.put(id, Buffer.from(id))));
    expect((await Promise.all(ids.map(read))).map(String)).toEqual(ids);
  });

  it('keeps the later of two writes, whole', async () => {
    const id = randomUUID();
    await open().put(id, Buffer.from('the first and longer'));
    await open().put(id, Buffer.from('the second'));
    expect(String(await read(id))).toBe('the second');
  });

  it('says that a file is missing, and not that it is down', async () => {
    await expect(read(randomUUID())).rejects.toThrow(MissingFile);
  });
}
