import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { UnreadableFile } from '@core/files/unreadable-file';
import { LIMITS, megabytes } from '@core/limits';
import type { Database } from '@server/db/database';
import { files } from '@server/db/schema/accounts';
import { keepFile } from '@server/modules/account/storage/stored-files';
import type { Importing } from '@server/modules/chart/move-in/source';
import type { FileLine } from '@server/modules/chart/move-out/archive/format';
import { CONTENT_TYPES } from '@server/modules/record/documents/identify-file';
import { chunksOf, type Folder } from './read-archive';

/** The app shows some files from a page of its own, so none may be of a type that runs there. */
const INERT = [
  ...Object.values(CONTENT_TYPES),
  'text/plain',
  'application/zip',
  'application/gzip',
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
];

function factsOf({ purpose, contentType }: FileLine): Pick<FileLine, 'purpose' | 'contentType'> {
  return {
    purpose,
    contentType: INERT.includes(contentType) ? contentType : 'application/octet-stream',
  };
}

const MOST_BYTES = LIMITS.portalDownloadBytes;

/** The new id of each file. One that no row comes to name is swept, like any upload that is not used. */
export async function storeFiles(
  importing: Importing,
  folder: Folder,
  lines: FileLine[],
): Promise<Map<unknown, string>> {
  const { db, services, scope, isDry } = importing;
  const ids = new Map<unknown, string>();
  for (const line of lines) {
    const entry = line.path === null ? null : folder.get(line.path);
    if (entry === undefined) throw new UnreadableFile(`The zip lacks ${line.path}.`);
    if (entry && entry.size > MOST_BYTES)
      throw new UnreadableFile(`${line.path} is larger than ${megabytes(MOST_BYTES)}.`);
    if (!entry || isDry) {
      ids.set(line.id, randomUUID());
      continue;
    }
    const upload = await services.spool(chunksOf(entry));
    const file = { ...factsOf(line), upload, caller: scope.caller, now: new Date() };
    const id = await keepFile(importing, file, (list) => db.transaction(list)).finally(() =>
      upload.discard(),
    );
    ids.set(line.id, id);
  }
  return ids;
}

/** Gives each file its own date. One that the old storage had lost is listed, and is missing here too. */
export async function listFiles(
  db: Database,
  practiceId: string,
  lines: FileLine[],
  ids: Map<unknown, string>,
  now: Date,
): Promise<void> {
  for (const line of lines) {
    const [id = '', createdAt] = [ids.get(line.id), new Date(line.createdAt)];
    if (line.path !== null) await db.update(files).set({ createdAt }).where(eq(files.id, id));
    else
      await db
        .insert(files)
        .values({ id, ...factsOf(line), size: line.size, practiceId, createdAt, sweptAt: now });
  }
}
