import { and, eq, isNull } from 'drizzle-orm';
import type { Message } from '@core/care/messages/contract';
import type { Database } from '@server/db/database';
import { files } from '@server/db/schema/accounts';
import { attachments, messages, threads } from '@server/db/schema/messages';
import { invalid, notFound } from '@server/http/refusal';
import type { Backend, Download } from '@server/http/route';
import type { RecordScope } from '@server/http/scope';
import {
  identifyAttachment,
  withExtension,
} from '@server/modules/account/storage/attachment-types';
import { keepFile, openFile, takeIntoUse } from '@server/modules/account/storage/stored-files';
import { authorshipOf } from '@server/modules/record/ownership/authorship';
import { changeRecord } from '@server/modules/record/ownership/change-record';
import type { Upload } from '@server/services/files/upload';
import { shownTo } from './read-threads';

export async function storeAttachment(
  backend: Backend,
  scope: RecordScope,
  upload: Upload,
  now: Date,
): Promise<{ id: string }> {
  const contentType = await identifyAttachment(upload);
  const { caller, patientId } = scope;
  return keepFile(backend, { upload, purpose: 'attachment', contentType, caller, now }, (list) =>
    changeRecord(backend.db, scope, async (db) => {
      const id = await list(db);
      await db.insert(attachments).values({ id, patientId, ...authorshipOf(scope) });
      return { id };
    }),
  );
}

export async function attach(
  db: Database,
  scope: RecordScope,
  messageId: string,
  wanted: Message['attachments'],
): Promise<void> {
  for (const { id, fileName } of wanted) {
    const [upload] = await db
      .select({ sourcePracticeId: attachments.sourcePracticeId, contentType: files.contentType })
      .from(attachments)
      .innerJoin(files, eq(files.id, attachments.id))
      .where(
        and(
          eq(attachments.id, id),
          eq(attachments.patientId, scope.patientId),
          isNull(attachments.messageId),
        ),
      );
    if (!upload || upload.sourcePracticeId !== scope.practiceId)
      throw invalid({
        attachments: 'Attach only files that you have uploaded for this patient, and not yet sent',
      });
    if (!(await takeIntoUse(db, id)))
      throw invalid({ attachments: `${fileName} was uploaded too long ago. Attach it again` });
    await db
      .update(attachments)
      .set({ messageId, fileName: withExtension(fileName, upload.contentType) })
      .where(eq(attachments.id, id));
  }
}

export async function readAttachment(
  { db, services }: Backend,
  scope: RecordScope,
  id: string,
): Promise<Download> {
  const [file] = await db
    .select({ id: files.id, contentType: files.contentType })
    .from(attachments)
    .innerJoin(files, eq(files.id, attachments.id))
    .innerJoin(messages, eq(messages.id, attachments.messageId))
    .innerJoin(threads, eq(threads.id, messages.threadId))
    .where(and(eq(attachments.id, id), shownTo(scope)));
  if (!file) throw notFound();
  return openFile({ services }, file);
}
