import { and, eq, isNull } from 'drizzle-orm';
import type { OwnEntry } from '@core/contract/intake';
import type { SectionKey } from '@core/record/parts';
import { entriesOf, type Save } from '@core/sections/entries';
import { demographics } from '@core/sections/general-information';
import { SECTIONS } from '@core/sections/all-sections';
import type { Database } from '../../db/database';
import { careLinks } from '../../db/schema/patients';
import { disagreements, sectionRevisions, sections } from '../../db/schema/sections';
import type { ChartScope, RecordScope } from '../../http/scope';

async function readSaves(db: Database, scope: ChartScope, key: SectionKey): Promise<Save[]> {
  const { answers, savedAt, sourcePracticeId, version } = sectionRevisions;
  const revisions = await db
    .select({ answers, savedAt, sourcePracticeId })
    .from(sectionRevisions)
    .innerJoin(sections, eq(sections.id, sectionRevisions.sectionId))
    .where(and(eq(sections.patientId, scope.patientId), eq(sections.key, key)))
    .orderBy(version);
  return revisions.flatMap((revision, index) => {
    if (revision.sourcePracticeId !== scope.practiceId) return [];
    const after = revision.answers;
    // General information starts from details that the patient may have given at sign-up.
    const before =
      revisions[index - 1]?.answers ??
      (key === 'general-information' ? demographics.parse(after) : {});
    return { before, after, at: revision.savedAt };
  });
}

/** What the practice's chart said, and the record did not take over when the two were joined. */
async function readLeftOver(db: Database, scope: ChartScope, key: SectionKey): Promise<Save[]> {
  const rows = await db
    .select()
    .from(disagreements)
    .where(
      and(
        eq(disagreements.patientId, scope.patientId),
        eq(disagreements.practiceId, scope.practiceId),
        eq(disagreements.key, key),
        isNull(disagreements.dismissedAt),
      ),
    )
    .orderBy(disagreements.createdAt, disagreements.field);
  return rows.map(({ answer, createdAt }) => ({ before: {}, after: answer, at: createdAt }));
}

/** A practice always sees what it entered. None for a shared section, which shows them in place. */
export async function readOwnEntries(
  db: Database,
  scope: RecordScope,
  key: SectionKey,
): Promise<OwnEntry[]> {
  const { patientId, practiceId } = scope;
  if (practiceId === null || !scope.withheld.includes(key)) return [];
  const [link] = await db
    .select({ kept: careLinks.kept })
    .from(careLinks)
    .where(and(eq(careLinks.patientId, patientId), eq(careLinks.practiceId, practiceId)));
  if (link?.kept) return link.kept.ownEntries[key] ?? [];

  const chart = { ...scope, practiceId };
  return entriesOf(SECTIONS[key], [
    ...(await readLeftOver(db, chart, key)),
    ...(await readSaves(db, chart, key)),
  ]);
}
