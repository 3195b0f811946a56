import { and, eq, gt, isNull } from 'drizzle-orm';
import type { Evaluation } from '@core/care/forms/evaluate';
import { flatten } from '@core/care/forms/lay-out';
import { isAttached } from '@core/care/forms/values';
import type { Database } from '@server/db/database';
import { files } from '@server/db/schema/accounts';
import { formFiles } from '@server/db/schema/forms';
import { conflict, invalid, notFound } from '@server/http/refusal';
import type { Backend, Download } from '@server/http/route';
import type { Caller } from '@server/http/scope';
import {
  identifyAttachment,
  withExtension,
} from '@server/modules/account/storage/attachment-types';
import { keepFile, openFile, takeIntoUse } from '@server/modules/account/storage/stored-files';
import { lockPatient } from '@server/modules/record/ownership/change-record';
import type { Upload } from '@server/services/files/upload';
import { isOf, type Filler } from './filler';

/** A link needs no login, and must not be able to fill the practice's room. */
const UNSENT_FILES_A_DAY = 30;

export async function storeFormFile(
  backend: Backend & { body: Upload; now: Date },
  filler: Filler,
  caller?: Caller,
): Promise<{ fileId: string }> {
  const { db: outer, body: upload, now } = backend;
  const { practiceId, patientId, holder } = filler;
  const unsent = and(
    isOf(formFiles, filler),
    isNull(formFiles.responseId),
    gt(formFiles.createdAt, new Date(now.getTime() - 24 * 3_600_000)),
  );
  if ((await outer.$count(formFiles, unsent)) >= UNSENT_FILES_A_DAY)
    throw conflict(
      `${UNSENT_FILES_A_DAY} files were added today and not sent. Try again tomorrow.`,
    );
  const contentType = await identifyAttachment(upload);
  const file = { upload, contentType, caller: caller ?? { practiceId }, now };
  return keepFile(backend, { ...file, purpose: 'attachment' }, (list) =>
    outer.transaction(async (db) => {
      await lockPatient(db, patientId);
      const id = await list(db);
      await db.insert(formFiles).values({ id, practiceId, patientId, holder, createdAt: now });
      return { fileId: id };
    }),
  );
}

/** Checks that each file is the filler's own upload, and gives its name the ending of its content. */
export async function claimFiles(
  db: Database,
  filler: Filler,
  { places }: Evaluation,
): Promise<string[]> {
  const ids: string[] = [];
  for (const { path, values } of flatten(places))
    for (const file of values.filter(isAttached)) {
      const [upload] = await db
        .select({ id: files.id, contentType: files.contentType })
        .from(formFiles)
        .innerJoin(files, eq(files.id, formFiles.id))
        .where(
          and(
            eq(formFiles.id, file.fileId),
            isOf(formFiles, filler),
            eq(formFiles.holder, filler.holder),
            isNull(formFiles.responseId),
          ),
        );
      if (!upload || !(await takeIntoUse(db, upload.id)))
        throw invalid({ [['answers', ...path].join('.')]: `Add ${file.name} again` });
      Object.assign(file, {
        fileId: upload.id,
        name: withExtension(file.name, upload.contentType),
      });
      ids.push(upload.id);
    }
  return ids;
}

/** The caller must have been found to see the response. */
export async function readFormFile(
  backend: Backend,
  responseId: string,
  fileId: string,
): Promise<Download> {
  const [file] = await backend.db
    .select({ id: files.id, contentType: files.contentType })
    .from(formFiles)
    .innerJoin(files, eq(files.id, formFiles.id))
    .where(and(eq(formFiles.id, fileId), eq(formFiles.responseId, responseId)));
  if (!file) throw notFound();
  return openFile(backend, file);
}
