import { and, desc, eq, exists, isNull, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { offsetOf, toPage, type Page, type PageRequest } from '@core/contract/paging';
import type { LabImport } from '@core/record/labs/import-contract';
import type { Database } from '@server/db/database';
import { files } from '@server/db/schema/accounts';
import { labImports, labResults } from '@server/db/schema/labs';
import { practices } from '@server/db/schema/practices';
import { conflict, notFound } from '@server/http/refusal';
import type { Backend, Download } from '@server/http/route';
import type { RecordScope, Sight } from '@server/http/scope';
import { visibleTo } from '@server/http/visible-to';
import { openFile } from '@server/modules/account/storage/stored-files';
import { toAuthor } from '@server/modules/record/ownership/authorship';
import { isCurrentCopy } from './in-view';

function shownTo(scope: RecordScope): SQL | undefined {
  return and(visibleTo(scope, 'labs', labImports), isNull(labImports.undoneAt));
}

/** A file, and even its name, may hold far more than the results that were taken from it. */
export function opensOthersFiles({ practiceId, withheld }: Sight): boolean {
  return practiceId !== null && withheld.length === 0;
}

/** Whether a source besides its own import has this copy's version, among those that the caller sees. */
function hasAnotherSource(db: Database, scope: RecordScope): SQL {
  const other = alias(labResults, 'other');
  return exists(
    db
      .select({ id: other.id })
      .from(other)
      .where(
        and(
          eq(other.resultKey, labResults.resultKey),
          eq(other.edition, labResults.edition),
          sql`${other.importId} is distinct from ${labResults.importId}`,
          isCurrentCopy(other),
          visibleTo(scope, 'labs', other),
        ),
      ),
  );
}

async function select(
  db: Database,
  scope: RecordScope,
  where: SQL | undefined,
  request: PageRequest,
): Promise<(LabImport & { originalId: string | null })[]> {
  const brought = and(
    eq(labResults.patientId, scope.patientId),
    eq(labResults.importId, labImports.id),
    isCurrentCopy(labResults),
  );
  const rows = await db
    .select({
      row: labImports,
      practiceName: practices.name,
      resultCount: db.$count(labResults, brought),
      sharedCount: db.$count(labResults, and(brought, hasAnotherSource(db, scope))),
    })
    .from(labImports)
    .leftJoin(practices, eq(practices.id, labImports.sourcePracticeId))
    .where(and(shownTo(scope), where))
    .orderBy(desc(labImports.createdAt), labImports.id)
    .limit(request.pageSize)
    .offset(offsetOf(request));
  return rows.map(({ row, practiceName, ...counts }) => {
    const { id, format, originalId } = row;
    const isOwn = row.sourcePracticeId === scope.practiceId;
    const mayOpen = isOwn || opensOthersFiles(scope);
    const fileName = mayOpen ? row.fileName : 'A file';
    return {
      id,
      fileName,
      format,
      ...counts,
      isOwn,
      originalId,
      hasOriginal: mayOpen && originalId !== null,
      author: toAuthor(row, practiceName),
      createdAt: row.createdAt.toISOString(),
    };
  });
}

async function findImport(
  db: Database,
  scope: RecordScope,
  id: string,
): Promise<LabImport & { originalId: string | null }> {
  const [found] = await select(db, scope, eq(labImports.id, id), { page: 1, pageSize: 1 });
  if (!found) throw notFound();
  return found;
}

export async function findOwnImport(
  db: Database,
  scope: RecordScope,
  id: string,
): ReturnType<typeof findImport> {
  const found = await findImport(db, scope, id);
  if (!found.isOwn)
    throw conflict(
      `Only ${found.author.practiceName ?? 'the patient'}, who made this import, can change it.`,
    );
  return found;
}

function shown({
  originalId: _originalId,
  ...labImport
}: Awaited<ReturnType<typeof findImport>>): LabImport {
  return labImport;
}

export async function readImport(db: Database, scope: RecordScope, id: string): Promise<LabImport> {
  return shown(await findImport(db, scope, id));
}

export async function readImports(
  db: Database,
  scope: RecordScope,
  request: PageRequest,
): Promise<Page<LabImport>> {
  return toPage(
    (await select(db, scope, undefined, request)).map(shown),
    await db.$count(labImports, shownTo(scope)),
    request,
  );
}

export async function readOriginal(
  { db, services }: Backend,
  scope: RecordScope,
  importId: string,
): Promise<Download> {
  const { hasOriginal, originalId } = await findImport(db, scope, importId);
  const [file] =
    hasOriginal && originalId ? await db.select().from(files).where(eq(files.id, originalId)) : [];
  if (!file) throw notFound();
  return openFile({ services }, file);
}
