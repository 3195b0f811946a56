import { and, desc, eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { FormSummary, PracticeForm } from '@core/care/forms/contract';
import type { Database } from '@server/db/database';
import { forms, formVersions } from '@server/db/schema/forms';
import { notFound } from '@server/http/refusal';

export type FormRow = typeof forms.$inferSelect;
export type VersionRow = typeof formVersions.$inferSelect;

export const canBeSent = and(isNotNull(forms.publishedVersion), eq(forms.isArchived, false));

export async function readForms(
  db: Database,
  practiceId: string,
  among?: SQL,
): Promise<FormSummary[]> {
  const { id, facts, publishedVersion, isArchived } = forms;
  const hasDraft = sql<boolean>`${forms.draft} is not null`;
  const rows = await db
    .select({ id, facts, publishedVersion, isArchived, hasDraft })
    .from(forms)
    .where(and(eq(forms.practiceId, practiceId), among))
    .orderBy(isArchived, sql`lower(${facts} ->> 'title')`, forms.createdAt, id);
  return rows.map(({ facts: own, ...row }) => ({ ...row, ...own }));
}

export async function findVersion(
  db: Database,
  formId: string,
  number: number | null,
): Promise<VersionRow | undefined> {
  const [found] = await db
    .select()
    .from(formVersions)
    .where(and(eq(formVersions.formId, formId), eq(formVersions.number, number ?? 0)));
  return found;
}

export async function readForm(
  db: Database,
  practiceId: string,
  id: string,
): Promise<PracticeForm> {
  const [row] = await db
    .select()
    .from(forms)
    .where(and(eq(forms.id, id), eq(forms.practiceId, practiceId)));
  const definition =
    row && (row.draft ?? (await findVersion(db, id, row.publishedVersion))?.definition);
  if (!definition) throw notFound();
  const { number, publishedAt, publishedBy } = formVersions;
  const versions = await db
    .select({ number, publishedAt, by: publishedBy })
    .from(formVersions)
    .where(eq(formVersions.formId, id))
    .orderBy(desc(number));
  return {
    id: row.id,
    ...row.facts,
    publishedVersion: row.publishedVersion,
    hasDraft: row.draft !== null,
    isArchived: row.isArchived,
    version: row.version,
    definition,
    versions: versions.map((each) => ({ ...each, publishedAt: each.publishedAt.toISOString() })),
    notCarriedOver: row.notCarriedOver,
  };
}
