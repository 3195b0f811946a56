import {
  configure,
  Reader,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { UnreadableFile } from '@core/files/unreadable-file';
import type { ByteStream, OpenFile } from '@core/ports/file-decoder';

configure({ useWebWorkers: false });

const DAMAGED = 'This workbook or zip archive is damaged or cut short. Save or download it again.';

class FileReader extends Reader<OpenFile> {
  readonly #file: OpenFile;

  constructor(file: OpenFile) {
    super(file);
    this.#file = file;
    this.size = file.size;
  }

  override readUint8Array(start: number, length: number): Promise<Uint8Array> {
    return this.#file.read(start, length);
  }
}

async function* unpack(entry: FileEntry): AsyncGenerator<Uint8Array> {
  if (entry.encrypted)
    throw new UnreadableFile(
      'This zip archive is protected by a password. Unpack it, and choose the file inside.',
    );
  let fail: (cause: unknown) => void = () => undefined;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start(controller) {
      fail = (cause) => controller.error(cause);
    },
  });
  const reader = readable.getReader();
  const unpacking = entry.getData(writable);
  unpacking.catch((cause: unknown) => fail(cause));
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
    await unpacking;
  } catch (cause) {
    throw new UnreadableFile(DAMAGED, { cause });
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

export async function* walkZip(file: OpenFile): AsyncGenerator<ByteStream> {
  // Some writers' two copies of an entry's header differ harmlessly. The checksum is what counts.
  const zip = new ZipReader(new FileReader(file), { strictness: 'tolerant', checkSignature: true });
  try {
    for await (const entry of zip.getEntriesGenerator())
      if (!entry.directory)
        yield {
          name: entry.filename,
          size: entry.uncompressedSize,
          packedSize: entry.compressedSize,
          chunks: () => unpack(entry),
        };
  } catch (cause) {
    throw new UnreadableFile(DAMAGED, { cause });
  }
}

export async function listZip(file: OpenFile): Promise<ByteStream[]> {
  const entries: ByteStream[] = [];
  for await (const entry of walkZip(file)) entries.push(entry);
  return entries;
}
