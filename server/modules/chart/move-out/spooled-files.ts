import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip, type Gzip } from 'node:zlib';
import type { ZipEntry } from '@server/modules/chart/export/zip-stream';
import type { Spool, Upload } from '@server/services/files/upload';

/** A zip is written one file after another. These grow side by side, and so wait on disk until they are whole. */
export interface SpooledFiles {
  /** A new file starts with `head`. */
  append(path: string, text: string, head?: string): Promise<void>;
  entries(): AsyncGenerator<ZipEntry>;
  discard(): Promise<void>;
}

interface Growing {
  packer: Gzip;
  spooled: Promise<Upload>;
  /** Each write goes by way of another thread, so small ones are gathered. */
  gathered: string;
}

const GATHERED_CHARACTERS = 64 * 1024;

export function spooledFiles(spool: Spool): SpooledFiles {
  const open = new Map<string, Growing>();

  function start(path: string, head: string): Growing {
    const packer = createGzip({ level: 1 });
    const file = { packer, spooled: spool(packer), gathered: head };
    // The failure is met by whoever writes to it or reads it next.
    file.spooled.catch(() => packer.destroy());
    open.set(path, file);
    return file;
  }

  return {
    async append(path, text, head = '') {
      const file = open.get(path) ?? start(path, head);
      file.gathered += text;
      if (file.gathered.length < GATHERED_CHARACTERS) return;
      const { packer, spooled, gathered } = file;
      file.gathered = '';
      if (packer.write(gathered)) return;
      if (!packer.destroyed)
        await new Promise<void>((resolve) => {
          const go = (): void => {
            packer.off('drain', go).off('close', go);
            resolve();
          };
          packer.on('drain', go).on('close', go);
        });
      if (packer.destroyed) await spooled;
    },

    async *entries() {
      for (const [path, { packer, spooled, gathered }] of [...open].sort(([a], [b]) =>
        a.localeCompare(b),
      )) {
        packer.end(gathered);
        const packed = Readable.from((await spooled).read());
        // A failure reaches the reader of the last stream.
        yield { path, content: pipeline(packed, createGunzip(), () => undefined) };
      }
    },

    async discard() {
      for (const { packer } of open.values()) packer.destroy();
      await Promise.allSettled(
        [...open.values()].map(async ({ spooled }) => (await spooled).discard()),
      );
    },
  };
}
