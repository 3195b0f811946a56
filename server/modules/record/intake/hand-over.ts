import { and, eq, inArray } from 'drizzle-orm';
import { SECTION_KEYS, type SectionKey } from '@core/contract/parts';
import { SECTIONS } from '@core/record/intake/all-sections';
import { joinAnswers } from '@core/record/intake/changes';
import type { OwnEntry } from '@core/record/intake/contract';
import type { Database } from '@server/db/database';
import { disagreements, sectionDrafts, sectionRevisions, sections } from '@server/db/schema/intake';
import type { ChartScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { copyRows, idInCopy } from '@server/modules/record/kind/copy-rows';
import type { Copying, Joining } from '@server/modules/record/kind/kind';
import { authorshipOf } from '@server/modules/record/ownership/authorship';
import { readOwnEntries } from './own-entries';
import { appendRevision, loadSection } from './revisions';

export async function copySections(copying: Copying): Promise<void> {
  const { db, scope } = copying;
  const keys = SECTION_KEYS.filter((key) => !isWithheld(scope, key));
  const shared = and(eq(sections.patientId, scope.patientId), inArray(sections.key, keys));
  const { sectionId } = sectionRevisions;
  await copyRows(copying, sections, shared);
  await copyRows(
    copying,
    sectionRevisions,
    inArray(sectionId, db.select({ id: sections.id }).from(sections).where(shared)),
    { sectionId: idInCopy(copying, sectionId) },
  );
}

/** A withheld section is not copied, so what the practice entered in it is kept with the copy's link. */
export async function readEntriesToKeep(
  db: Database,
  scope: ChartScope,
): Promise<Partial<Record<SectionKey, OwnEntry[]>>> {
  const entries: Partial<Record<SectionKey, OwnEntry[]>> = {};
  for (const key of SECTION_KEYS) entries[key] = await readOwnEntries(db, scope, key);
  return entries;
}

async function joinAnswersOf({ db, chart, record, unprovenEmails, now }: Joining): Promise<void> {
  for (const key of SECTION_KEYS.filter((each) => each !== 'medication-statements')) {
    const theirs = await loadSection(db, chart.patientId, key);
    const own = await loadSection(db, record.patientId, key);
    const isUnproven = unprovenEmails.some((email) => email === theirs.answers.email);
    const doubted = isUnproven ? ['email', 'phone'] : [];
    const joined = joinAnswers(SECTIONS[key], own.answers, theirs.answers, doubted);
    if (joined.answers !== own.answers) {
      const authorship = theirs.authorship ?? authorshipOf(record);
      await appendRevision(db, { ...own, answers: joined.answers, authorship }, now);
    }
    for (const { field } of joined.disagreements) {
      await db.insert(disagreements).values({
        patientId: record.patientId,
        practiceId: chart.practiceId,
        key,
        field,
        answer: { [field]: theirs.answers[field] },
        createdAt: now,
      });
    }
  }
}

/** Version 0 makes a moved draft meet the record's answers as a conflict, never overwrite them. */
async function moveDrafts({ db, chart, record: { patientId }, now }: Joining): Promise<void> {
  const drafts = await db
    .delete(sectionDrafts)
    .where(eq(sectionDrafts.patientId, chart.patientId))
    .returning();
  for (const draft of drafts)
    await db
      .insert(sectionDrafts)
      .values({ ...draft, patientId, baseVersion: 0, updatedAt: now })
      .onConflictDoNothing();
}

export async function joinSections(joining: Joining): Promise<void> {
  await joinAnswersOf(joining);
  await moveDrafts(joining);
}
