import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import type { ImportedText } from '@core/care/imported/contract';
import { isAmong } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { importedTexts } from '@server/db/schema/move-in';
import type { ChartScope, RecordScope, SessionScope } from '@server/http/scope';
import { signatureOf } from '@server/modules/record/ownership/authorship';

/** They are the practice's own, and never shown to the patient. */
export async function readImportedTexts(
  db: Database,
  { practiceId, patientId }: RecordScope,
): Promise<ImportedText[]> {
  if (practiceId === null) return [];
  const { id, oldId, about, fields, authorName, createdAt } = importedTexts;
  const rows = await db
    .select({ id, oldId, about, fields, authorName, createdAt })
    .from(importedTexts)
    .where(and(eq(importedTexts.practiceId, practiceId), eq(importedTexts.patientId, patientId)))
    .orderBy(isNotNull(about), desc(createdAt), id);
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

type NewText = Pick<typeof importedTexts.$inferInsert, 'patientId' | 'oldId' | 'about' | 'fields'>;

/** Answers the ids of the new rows. One with nothing to keep makes none. */
export async function keepTexts(
  db: Database,
  scope: SessionScope & { practiceId: string },
  texts: NewText[],
  now: Date,
): Promise<string[]> {
  const { practiceId } = scope;
  const rows = texts
    .filter(({ oldId, fields }) => oldId || fields.length > 0)
    .map((text) => ({ ...text, practiceId, ...signatureOf(scope), createdAt: now }));
  if (rows.length === 0) return [];
  const kept = await db.insert(importedTexts).values(rows).returning({ id: importedTexts.id });
  return kept.map(({ id }) => id);
}

/** Whether one of the chart's texts has all these fields. */
export async function isKept(
  db: Database,
  { practiceId, patientId }: Pick<ChartScope, 'practiceId' | 'patientId'>,
  fields: NewText['fields'],
): Promise<boolean> {
  const holding = and(
    eq(importedTexts.practiceId, practiceId),
    eq(importedTexts.patientId, patientId),
    sql`${importedTexts.fields} @> ${JSON.stringify(fields)}::text::jsonb`,
  );
  return fields.length === 0 || (await db.$count(importedTexts, holding)) > 0;
}

export async function findTakenIds(
  db: Database,
  practiceId: string,
  oldIds: string[],
): Promise<Set<string | null>> {
  const rows = await db
    .select({ oldId: importedTexts.oldId })
    .from(importedTexts)
    .where(and(eq(importedTexts.practiceId, practiceId), isAmong(importedTexts.oldId, oldIds)));
  return new Set(rows.map(({ oldId }) => oldId));
}
