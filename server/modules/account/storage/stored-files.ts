import { randomUUID } from 'node:crypto';
import { and, eq, isNull } from 'drizzle-orm';
import type { Database } from '@server/db/database';
import { files, looseFiles } from '@server/db/schema/accounts';
import { toErrorBody } from '@server/http/refusal';
import type { Backend, Download } from '@server/http/route';
import { practiceOf, type Caller } from '@server/http/scope';
import type { Upload } from '@server/services/files/upload';
import { assertRoom, lockRoom } from './room';
import { removeLooseFile } from './sweep';

type FileRow = typeof files.$inferSelect;

interface NewFile extends Pick<FileRow, 'purpose' | 'contentType'> {
  upload: Upload;
  /** Someone with no login takes the room of the practice that asked for the file. */
  caller: Caller | { practiceId: string };
  now: Date;
}

/** Writes the file's row, and answers with its id. */
type ListFile = (transaction: Database) => Promise<string>;

function stillUploading(id: string): ReturnType<typeof and> {
  return and(eq(looseFiles.id, id), eq(looseFiles.isUploading, true));
}

/** The database says whether the row was committed. What fails here is left to the sweep. */
async function takeBack(backend: Backend, id: string): Promise<void> {
  try {
    const unlisted = await backend.db
      .update(looseFiles)
      .set({ isUploading: false })
      .where(stillUploading(id))
      .returning();
    if (unlisted.length > 0) await removeLooseFile(backend, id);
  } catch (error) {
    backend.services.log.warn({ error }, 'A refused upload could not be removed yet');
  }
}

/**
 * Stores an upload, and then runs `commit`: one transaction, which calls `list` and writes whatever
 * refers to the file. Unless that commits, the file leaves the store again.
 */
export async function keepFile<Result>(
  backend: Backend,
  { upload, caller, now, ...kind }: NewFile,
  commit: (list: ListFile) => Promise<Result>,
): Promise<Result> {
  const { db: outer, services } = backend;
  const id = randomUUID();
  const file =
    'accountId' in caller
      ? { size: upload.size, uploadedBy: caller.accountId, practiceId: practiceOf(caller) }
      : { size: upload.size, uploadedBy: null, practiceId: caller.practiceId };
  await assertRoom(outer, services.storageLimits, file);
  await outer.insert(looseFiles).values({ id, isUploading: true, since: now });
  await services.files.put(id, upload);

  let isListed = false;
  const result = await commit(async (db) => {
    await lockRoom(db, file);
    await assertRoom(db, services.storageLimits, file);
    const taken = await db.delete(looseFiles).where(stillUploading(id)).returning();
    if (taken.length === 0) throw new Error('The sweep has given up on this upload');
    await db.insert(files).values({ id, ...kind, ...file, createdAt: now });
    isListed = true;
    return id;
  }).catch(async (error: unknown) => {
    // If the database is silent, the caller has waited for it once already.
    if (toErrorBody(error).statusCode !== 503) await takeBack(backend, id);
    throw error;
  });
  // Another request with the same key came first.
  if (!isListed) await takeBack(backend, id);
  return result;
}

/** Call it in the transaction that makes a row refer to an earlier upload. False once that is swept. */
export async function takeIntoUse(db: Database, id: string): Promise<boolean> {
  const taken = await db
    .update(files)
    .set({ unusedSince: null })
    .where(and(eq(files.id, id), isNull(files.sweptAt)))
    .returning({ id: files.id });
  return taken.length > 0;
}

export async function openFile(
  { services }: Pick<Backend, 'services'>,
  { id, contentType }: Pick<FileRow, 'id' | 'contentType'>,
): Promise<Download> {
  return { ...(await services.files.get(id)), contentType, fileId: id };
}
