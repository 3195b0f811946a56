import { randomUUID } from 'node:crypto';
import { and, desc, eq, isNull, type SQL } from 'drizzle-orm';
import { labImports as contract, type LabImport } from '@core/contract/lab-imports';
import { offsetOf, toPage, type PageRequest } from '@core/contract/paging';
import { DONE } from '@core/contract/shapes';
import type { Database } from '../../db/database';
import { files } from '../../db/schema/accounts';
import { labImports, labResults } from '../../db/schema/labs';
import { practices } from '../../db/schema/practices';
import { conflict, invalid, notFound } from '../../http/refusal';
import { implement } from '../../http/route';
import type { RecordScope } from '../../http/scope';
import { toAuthor } from '../record/authorship';
import { changeRecord } from '../record/change-record';
import { undoImport } from './undo-import';

const CONTENT_TYPES: Record<string, string> = {
  pdf: 'application/pdf',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

function shownTo({ patientId, practiceId, withheld }: RecordScope): SQL | undefined {
  const ownOnly =
    practiceId && withheld.includes('labs')
      ? eq(labImports.sourcePracticeId, practiceId)
      : undefined;
  return and(eq(labImports.patientId, patientId), isNull(labImports.undoneAt), ownOnly);
}

async function select(
  db: Database,
  scope: RecordScope,
  where: SQL | undefined,
  request: PageRequest,
): Promise<(LabImport & { originalId: string | null })[]> {
  const rows = await db
    .select({
      row: labImports,
      practiceName: practices.name,
      resultCount: db.$count(
        labResults,
        and(
          eq(labResults.patientId, scope.patientId),
          eq(labResults.importId, labImports.id),
          isNull(labResults.retiredAt),
        ),
      ),
    })
    .from(labImports)
    .leftJoin(practices, eq(practices.id, labImports.sourcePracticeId))
    .where(and(shownTo(scope), where))
    .orderBy(desc(labImports.createdAt), labImports.id)
    .limit(request.pageSize)
    .offset(offsetOf(request));
  return rows.map(({ row, practiceName, resultCount }) => {
    const { id, format, originalId } = row;
    const isOwn = row.sourcePracticeId === scope.practiceId;
    // A file, and even its name, may hold far more than the results that were taken from it.
    const mayOpen = isOwn || (scope.practiceId !== null && scope.withheld.length === 0);
    const fileName = mayOpen ? row.fileName : 'A file';
    return {
      id,
      fileName,
      format,
      resultCount,
      isOwn,
      originalId,
      hasOriginal: mayOpen && originalId !== null,
      author: toAuthor(row, practiceName),
      createdAt: row.createdAt.toISOString(),
    };
  });
}

async function find(
  db: Database,
  scope: RecordScope,
  id: string,
): Promise<LabImport & { originalId: string | null }> {
  const [found] = await select(db, scope, eq(labImports.id, id), { page: 1, pageSize: 1 });
  if (!found) throw notFound();
  return found;
}

async function findOwn(db: Database, scope: RecordScope, id: string): ReturnType<typeof find> {
  const found = await find(db, scope, id);
  if (!found.isOwn)
    throw conflict(
      `Only ${found.author.practiceName ?? 'the patient'}, who made this import, can change it.`,
    );
  return found;
}

function shown({
  originalId: _originalId,
  ...labImport
}: Awaited<ReturnType<typeof find>>): LabImport {
  return labImport;
}

export const importRoutes = implement(contract, {
  listLabImports: async ({ db, scope, query }) =>
    toPage(
      (await select(db, scope, undefined, query)).map(shown),
      await db.$count(labImports, shownTo(scope)),
      query,
    ),

  getLabImport: async ({ db, scope, params }) => shown(await find(db, scope, params.importId)),

  undoLabImport: ({ db: outer, scope, params, now }) =>
    changeRecord(outer, scope, async (db) => {
      await undoImport(db, scope.patientId, (await findOwn(db, scope, params.importId)).id, now);
      return DONE;
    }),

  async keepOriginal({ db: outer, services, scope, params, body, now }) {
    if (body.length === 0) throw invalid({ body: 'The file is empty' });
    const { id: importId, format, originalId } = await findOwn(outer, scope, params.importId);
    const alreadyKept = conflict('This import already has its file.');
    if (originalId) throw alreadyKept;
    const id = randomUUID();
    await services.files.put(id, body);
    return changeRecord(outer, scope, async (db) => {
      const contentType = CONTENT_TYPES[format] ?? 'application/octet-stream';
      await db.insert(files).values({
        id,
        purpose: 'lab-file',
        contentType,
        size: body.length,
        uploadedBy: scope.caller.accountId,
        createdAt: now,
      });
      const linked = await db
        .update(labImports)
        .set({ originalId: id })
        .where(and(eq(labImports.id, importId), isNull(labImports.originalId)))
        .returning();
      if (linked.length === 0) throw alreadyKept;
      return DONE;
    });
  },

  async getOriginal({ db, services, scope, params }) {
    const { hasOriginal, originalId } = await find(db, scope, params.importId);
    const [file] =
      hasOriginal && originalId
        ? await db.select().from(files).where(eq(files.id, originalId))
        : [];
    if (!file) throw notFound();
    return { bytes: await services.files.get(file.id), contentType: file.contentType };
  },
});
