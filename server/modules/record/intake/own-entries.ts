import { and, eq, isNull, or } from 'drizzle-orm';
import { SECTION_KEYS, type SectionKey } from '@core/contract/parts';
import { demographicsIn } from '@core/people/demographics';
import { SECTIONS } from '@core/record/intake/all-sections';
import type { OwnEntry } from '@core/record/intake/contract';
import { entriesOf, type Save } from '@core/record/intake/entries';
import type { Database } from '@server/db/database';
import { disagreements, sectionRevisions, sections } from '@server/db/schema/intake';
import { careLinks, patients } from '@server/db/schema/patients';
import type { ChartScope, RecordScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { readChartedAnswers } from './read-sections';
import { loadSection } from './revisions';

export type PracticeEntry = OwnEntry & { section: SectionKey };

/** In the record, and in the charts that were joined to it, whose answers it may already have had. */
async function readSaves(db: Database, scope: ChartScope, key: SectionKey): Promise<Save[]> {
  const { answers, savedAt, sourcePracticeId, version, sectionId } = sectionRevisions;
  const isJoinedChart = and(eq(patients.joinedTo, scope.patientId), isNull(patients.copyOf));
  const revisions = await db
    .select({ answers, savedAt, sourcePracticeId, sectionId })
    .from(sectionRevisions)
    .innerJoin(sections, eq(sections.id, sectionId))
    .innerJoin(patients, eq(patients.id, sections.patientId))
    .where(and(or(eq(patients.id, scope.patientId), isJoinedChart), eq(sections.key, key)))
    .orderBy(eq(patients.id, scope.patientId), sectionId, version);
  return savesBy(scope.practiceId, key, revisions);
}

type Revision = Pick<
  typeof sectionRevisions.$inferSelect,
  'answers' | 'savedAt' | 'sourcePracticeId' | 'sectionId'
>;

/** Each section's revisions stand together, oldest first. */
export function savesBy(practiceId: string, key: SectionKey, revisions: Revision[]): Save[] {
  return revisions.flatMap((revision, index) => {
    if (revision.sourcePracticeId !== practiceId) return [];
    const [after, earlier] = [revision.answers, revisions[index - 1]];
    // General information starts from details that the patient may have given at sign-up.
    const first = key === 'general-information' ? demographicsIn(after) : {};
    const before = earlier?.sectionId === revision.sectionId ? earlier.answers : first;
    return { before, after, at: revision.savedAt };
  });
}

/** Dismissing what a joined chart said takes it back. */
async function readDismissals(db: Database, scope: ChartScope, key: SectionKey): Promise<Save[]> {
  const rows = await db
    .select()
    .from(disagreements)
    .where(
      and(
        eq(disagreements.patientId, scope.patientId),
        eq(disagreements.practiceId, scope.practiceId),
        eq(disagreements.key, key),
      ),
    );
  return rows.flatMap(({ answer, dismissedAt: at }) =>
    at ? { before: answer, after: {}, at } : [],
  );
}

/** A practice always sees what it entered. None for a shared section, which shows them in place. */
export async function readOwnEntries(
  db: Database,
  scope: RecordScope,
  key: SectionKey,
): Promise<OwnEntry[]> {
  const { patientId, practiceId } = scope;
  if (practiceId === null || !isWithheld(scope, key)) return [];
  const [link] = await db
    .select({ kept: careLinks.kept })
    .from(careLinks)
    .where(and(eq(careLinks.patientId, patientId), eq(careLinks.practiceId, practiceId)));
  // An imported chart has kept entries, and may have got more since.
  const kept = link?.kept?.ownEntries[key] ?? [];

  const chart = { ...scope, practiceId };
  const saves = [...(await readSaves(db, chart, key)), ...(await readDismissals(db, chart, key))];
  const inOrder = saves.toSorted((a, b) => a.at.getTime() - b.at.getTime());
  return [...kept, ...entriesOf(SECTIONS[key], inOrder)];
}

/** All that a practice entered and the shared sections do not show: in withheld ones, and before a join. */
export async function readPracticeEntries(
  db: Database,
  scope: RecordScope,
): Promise<PracticeEntry[]> {
  const entries: PracticeEntry[] = [];
  for (const section of SECTION_KEYS)
    entries.push(
      ...(await readOwnEntries(db, scope, section)).map((entry) => ({ ...entry, section })),
    );
  for (const { key: section, answer, createdAt: at } of await readChartedAnswers(db, scope)) {
    const { answers: before } = await loadSection(db, scope.patientId, section);
    const charted = entriesOf(SECTIONS[section], [{ before, after: { ...before, ...answer }, at }]);
    entries.push(...charted.map((entry) => ({ ...entry, section })));
  }
  return entries;
}
