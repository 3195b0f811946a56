import { buffer } from 'node:stream/consumers';
import { and, eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { LIMITS } from '@core/limits';
import type { OpenFile } from '@core/ports/file-decoder';
import { only } from '@server/db/database';
import { importParts } from '@server/db/schema/move-in';
import { conflict, invalid } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import type { StaffScope } from '@server/http/scope';
import { keepFile } from '@server/modules/account/storage/stored-files';
import type { Upload } from '@server/services/files/upload';
import { findRun, lockRun, type StoredRun } from './read-runs';

const PART = LIMITS.importPartBytes;
const PARTS_IN_MEMORY = 3;

export function countParts({ size }: StoredRun): number {
  return Math.ceil(size / PART);
}

function assertUploading({ status }: StoredRun): void {
  if (status !== 'uploading') throw conflict('This file has been uploaded already.');
}

export async function storePart(
  backend: Backend,
  scope: StaffScope,
  { runId, position, upload }: { runId: string; position: number; upload: Upload },
  now: Date,
): Promise<void> {
  const run = await findRun(backend.db, scope, runId);
  assertUploading(run);
  if (position >= countParts(run)) throw invalid({ position: 'The file has no such part' });
  const size = Math.min(PART, run.size - position * PART);
  if (upload.size !== size) throw invalid({ body: `This part must have ${size} bytes` });
  const file = { upload, contentType: 'application/octet-stream', caller: scope.caller, now };
  await keepFile(backend, { ...file, purpose: 'import' }, (list) =>
    backend.db.transaction(async (db) => {
      assertUploading(await lockRun(db, scope, runId));
      const fileId = await list(db);
      await db
        .insert(importParts)
        .values({ runId, position, fileId })
        .onConflictDoUpdate({ target: [importParts.runId, importParts.position], set: { fileId } });
    }),
  );
}

/** A run's file. Never read it inside a transaction. */
export function openParts({ db, services }: Backend, run: StoredRun): OpenFile {
  const held = new LRUCache<number, Buffer>({ max: PARTS_IN_MEMORY });
  async function fetchPart(position: number): Promise<Buffer> {
    const known = held.get(position);
    if (known) return known;
    const isIt = and(eq(importParts.runId, run.id), eq(importParts.position, position));
    const { fileId } = only(await db.select().from(importParts).where(isIt));
    const part = await buffer((await services.files.get(fileId)).chunks);
    held.set(position, part);
    return part;
  }
  // One failure fails every later read, so that no reader takes an outage for a damaged entry and goes on.
  let last: Promise<Buffer> | undefined;
  const partAt = (position: number): Promise<Buffer> =>
    (last = Promise.resolve(last).then(() => fetchPart(position)));
  return {
    name: run.fileName,
    size: run.size,
    async read(start, length) {
      const bytes = new Uint8Array(Math.max(0, Math.min(length, run.size - start)));
      for (let filled = 0; filled < bytes.length;) {
        const at = start + filled;
        const copied = (await partAt(Math.floor(at / PART))).copy(bytes, filled, at % PART);
        if (copied === 0) throw new Error('A stored part is shorter than it was');
        filled += copied;
      }
      return bytes;
    },
  };
}
