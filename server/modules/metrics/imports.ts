import { and, desc, eq, exists, isNull } from 'drizzle-orm';
import type { MetricImport } from '@core/contract/metric-imports';
import { offsetOf, toPage, type Page, type PageRequest } from '@core/contract/paging';
import type { Database } from '../../db/database';
import { metricImports, metricValues } from '../../db/schema/metrics';
import { practices } from '../../db/schema/practices';
import { conflict, notFound } from '../../http/refusal';
import type { RecordScope } from '../../http/scope';
import { toAuthor } from '../record/authorship';
import { visibleTo } from './visible';

/** An import that added nothing, or whose values are gone or withheld, is not listed. */
export async function readImports(
  db: Database,
  scope: RecordScope,
  request: PageRequest,
): Promise<Page<MetricImport>> {
  const itsValues = and(visibleTo(scope), eq(metricValues.importId, metricImports.id));
  const where = and(
    eq(metricImports.patientId, scope.patientId),
    exists(db.select({ id: metricValues.id }).from(metricValues).where(itsValues)),
  );
  const rows = await db
    .select({
      row: metricImports,
      practiceName: practices.name,
      valueCount: db.$count(metricValues, itsValues),
    })
    .from(metricImports)
    .leftJoin(practices, eq(practices.id, metricImports.sourcePracticeId))
    .where(where)
    .orderBy(desc(metricImports.createdAt), metricImports.id)
    .limit(request.pageSize)
    .offset(offsetOf(request));
  const data = rows.map(({ row, practiceName, valueCount }) => ({
    id: row.id,
    fileName: row.fileName,
    healthProviderCode: row.source,
    valueCount,
    author: toAuthor(row, practiceName),
    isOwn: row.sourcePracticeId === scope.practiceId,
    createdAt: row.createdAt.toISOString(),
  }));
  return toPage(data, await db.$count(metricImports, where), request);
}

export async function assertOwnImport(db: Database, scope: RecordScope, id: string): Promise<void> {
  const [found] = await db
    .select({ sourcePracticeId: metricImports.sourcePracticeId })
    .from(metricImports)
    .where(
      and(
        eq(metricImports.id, id),
        eq(metricImports.patientId, scope.patientId),
        isNull(metricImports.undoneAt),
      ),
    );
  if (!found) throw notFound();
  if (found.sourcePracticeId !== scope.practiceId)
    throw conflict('Only the patient or practice that made this import can change it.');
}
