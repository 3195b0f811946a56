import { and, desc, eq, gte, isNull, or, type SQL } from 'drizzle-orm';
import { offsetOf, toPage, type Page } from '@core/contract/paging';
import { foldForSearch } from '@core/people/name';
import type { DocumentQuery, PatientDocument } from '@core/record/documents/contract';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { files } from '@server/db/schema/accounts';
import { documents } from '@server/db/schema/documents';
import { practices } from '@server/db/schema/practices';
import { notFound } from '@server/http/refusal';
import type { Backend, Download } from '@server/http/route';
import { pairOf, type Pair, type RecordScope, type Sight } from '@server/http/scope';
import { inView, isWithheld, viewOf, type View } from '@server/http/visible-to';
import { openFile } from '@server/modules/account/storage/stored-files';
import { toAuthor } from '@server/modules/record/ownership/authorship';
import { formatOf } from './identify-file';

/** A practice's documents never reach another practice: they may say what the patient withholds there. */
function isShown(given: Given<View & Pair>): SQL | undefined {
  const { sourcePracticeId, isShared, enteredInErrorAt } = documents;
  const onlyOf = given.practiceId ?? given.onlyAt;
  return and(
    inView(given, documents),
    onlyOf ? or(isNull(sourcePracticeId), eq(sourcePracticeId, onlyOf)) : undefined,
    given.practiceId ? undefined : eq(isShared, true),
    isNull(enteredInErrorAt),
  );
}

function viewerOf(scope: Sight): View & Pair {
  return { ...viewOf(scope, 'documents'), ...pairOf(scope) };
}

export function shownTo(scope: Sight): SQL | undefined {
  return isShown(viewerOf(scope));
}

interface Wanted extends Partial<Pick<PatientDocument, 'id' | 'category'>> {
  addedByPatientSince?: Date;
}

const selectDocuments = prepared((db, given: Given<View & Pair & Wanted>) => {
  const { id, category, addedByPatientSince: since } = given;
  return db
    .select({ row: documents, file: files, practiceName: practices.name })
    .from(documents)
    .innerJoin(files, eq(files.id, documents.fileId))
    .leftJoin(practices, eq(practices.id, documents.sourcePracticeId))
    .where(
      and(
        isShown(given),
        id ? eq(documents.id, id) : undefined,
        category && eq(documents.category, category),
        since && and(isNull(documents.sourcePracticeId), gte(documents.createdAt, since)),
      ),
    )
    .orderBy(desc(documents.date), desc(documents.createdAt), documents.id);
});

export async function readDocuments(
  db: Database,
  scope: RecordScope,
  wanted: Wanted = {},
): Promise<PatientDocument[]> {
  const rows = await selectDocuments(db, { ...viewerOf(scope), ...wanted });
  return rows.map(({ row, file, practiceName }) => ({
    id: row.id,
    version: row.version,
    patientId: row.patientId,
    title: row.title,
    category: row.category,
    date: row.date,
    isShared: row.isShared,
    fileId: file.id,
    format: formatOf(file.contentType),
    contentType: file.contentType,
    fileSize: file.size,
    author: toAuthor(row, practiceName),
    isOwn: row.sourcePracticeId === scope.practiceId,
    createdAt: row.createdAt.toISOString(),
  }));
}

export async function readDocument(
  db: Database,
  scope: RecordScope,
  id: string,
): Promise<PatientDocument> {
  const [found] = await readDocuments(db, scope, { id });
  if (!found) throw notFound();
  return found;
}

/** Searched here and not in SQL, to ignore accents: a person has some hundreds of documents at most. */
export async function searchDocuments(
  db: Database,
  scope: RecordScope,
  { search, category, ...request }: DocumentQuery,
): Promise<Page<PatientDocument> & { withheld: boolean }> {
  const all = await readDocuments(db, scope, { category });
  const found = all.filter(({ title }) =>
    foldForSearch(title).includes(foldForSearch(search ?? '')),
  );
  return {
    ...toPage(found.slice(offsetOf(request)).slice(0, request.pageSize), found.length, request),
    withheld: isWithheld(scope, 'documents'),
  };
}

export function openDocument(
  backend: Backend,
  { fileId, contentType }: PatientDocument,
): Promise<Download> {
  return openFile(backend, { id: fileId, contentType });
}
