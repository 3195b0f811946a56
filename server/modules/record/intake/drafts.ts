import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { SectionKey } from '@core/contract/parts';
import type { Draft, IntakeSection } from '@core/record/intake/contract';
import { listOf } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { sectionDrafts } from '@server/db/schema/intake';
import type { RecordScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { readAskedSections } from '@server/modules/practice/panel/asked-sections';
import type { SectionView } from './read-sections';

interface DraftKey {
  patientId: string;
  key: SectionKey;
  authorId: string;
}

function ownDraft({ patientId, caller }: RecordScope, key: SectionKey): DraftKey {
  return { patientId, key, authorId: caller.accountId };
}

function isDraft({ patientId, key, authorId }: Given<DraftKey>): SQL | undefined {
  return and(
    eq(sectionDrafts.patientId, patientId),
    eq(sectionDrafts.key, key),
    eq(sectionDrafts.authorId, authorId),
  );
}

const removeDraft = prepared((db, draft: Given<DraftKey>) =>
  db.delete(sectionDrafts).where(isDraft(draft)),
);

const removeSavedDraft = prepared(
  (db, { fields, ...draft }: Given<DraftKey & { fields: string[] }>) =>
    db
      .delete(sectionDrafts)
      .where(and(isDraft(draft), sql`${sectionDrafts.answers} - ${listOf(fields, 'text')} = '{}'`)),
);

export async function readDraft(
  db: Database,
  scope: RecordScope,
  key: SectionKey,
): Promise<Draft | null> {
  if (isWithheld(scope, key)) return null;
  const [draft] = await db
    .select({ baseVersion: sectionDrafts.baseVersion, answers: sectionDrafts.answers })
    .from(sectionDrafts)
    .where(isDraft(ownDraft(scope, key)));
  return draft ?? null;
}

export async function writeDraft(
  db: Database,
  scope: RecordScope,
  key: SectionKey,
  draft: Draft,
  now: Date,
): Promise<void> {
  const content = { ...draft, byPatient: scope.practiceId === null, updatedAt: now };
  await db
    .insert(sectionDrafts)
    .values({ ...ownDraft(scope, key), ...content })
    .onConflictDoUpdate({
      target: [sectionDrafts.patientId, sectionDrafts.key, sectionDrafts.authorId],
      set: content,
    });
}

export async function deleteDraft(
  db: Database,
  scope: RecordScope,
  key: SectionKey,
): Promise<void> {
  await removeDraft(db, ownDraft(scope, key));
}

/** A save may come from another screen than the draft's, so a draft that holds any other field stays. */
export async function deleteDraftOfFields(
  db: Database,
  scope: RecordScope,
  key: SectionKey,
  fields: string[],
): Promise<void> {
  await removeSavedDraft(db, { ...ownDraft(scope, key), fields });
}

/** Says that drafts exist, and nothing of what they hold. */
export async function withDraftStatus(
  db: Database,
  scope: RecordScope,
  views: SectionView[],
): Promise<IntakeSection[]> {
  const { key, authorId, byPatient, updatedAt } = sectionDrafts;
  const drafts = await db
    .select({ key, authorId, byPatient, updatedAt })
    .from(sectionDrafts)
    .where(eq(sectionDrafts.patientId, scope.patientId));
  const practices = await readAskedSections(db, scope);
  return views.map((view) => {
    if (view.withheld) return view;
    const ofSection = drafts.filter((draft) => draft.key === view.key);
    return {
      ...view,
      isAsked: practices.length === 0 || practices.some(({ asked }) => asked.includes(view.key)),
      hasOwnDraft: ofSection.some((draft) => draft.authorId === scope.caller.accountId),
      patientDraftAt: ofSection.find((draft) => draft.byPatient)?.updatedAt.toISOString() ?? null,
    };
  });
}
