import { and, eq, sql } from 'drizzle-orm';
import type { SectionKey } from '@core/contract/parts';
import type { SectionFacts } from '@core/contract/record-shapes';
import { demographicsIn } from '@core/people/demographics';
import { SECTIONS } from '@core/record/intake/all-sections';
import { withoutRuledOut } from '@core/record/intake/changes';
import type { Answers } from '@core/record/intake/section';
import { isAmong } from '@server/db/conditions';
import { only, type Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { sectionRevisions, sections } from '@server/db/schema/intake';
import { patients } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import { demographicsOf, updateDemographics } from '@server/modules/practice/panel/patient-row';
import { tellIfIntakeFinished } from '@server/modules/practice/panel/record-notices';
import { toAuthor, type Authorship } from '@server/modules/record/ownership/authorship';

// These functions know nothing of consent. What is shown to anyone goes through read-sections.ts.

export interface StoredSection {
  key: SectionKey;
  facts: SectionFacts;
  answers: Answers;
  authorship: Authorship | null;
}

/** General information starts from what was entered with the chart; the others start empty. */
async function neverSaved(
  db: Database,
  patientId: string,
  key: SectionKey,
): Promise<StoredSection> {
  const [patient] =
    key === 'general-information'
      ? await db.select().from(patients).where(eq(patients.id, patientId))
      : [];
  return {
    key,
    facts: {
      patientId,
      withheld: false,
      id: null,
      version: 0,
      isOnboarding: false,
      updatedAt: null,
      updatedBy: null,
    },
    answers: { ...SECTIONS[key].empty, ...(patient && demographicsOf(patient)) },
    authorship: null,
  };
}

const REVISION = {
  id: sectionRevisions.sectionId,
  version: sectionRevisions.version,
  isOnboarding: sectionRevisions.isOnboarding,
  savedAt: sectionRevisions.savedAt,
  answers: sectionRevisions.answers,
  authorId: sectionRevisions.authorId,
  authorName: sectionRevisions.authorName,
  sourcePracticeId: sectionRevisions.sourcePracticeId,
};

/** Joins a section to the revision that holds its answers now. */
export const isLatestRevision = and(
  eq(sectionRevisions.sectionId, sections.id),
  eq(sectionRevisions.version, sections.version),
);

const selectLatest = prepared(
  (db, given: Given<{ patientId: string; keys: readonly SectionKey[] }>) =>
    db
      .select({ ...REVISION, key: sections.key, practiceName: practices.name })
      .from(sections)
      .innerJoin(sectionRevisions, isLatestRevision)
      .leftJoin(practices, eq(practices.id, sectionRevisions.sourcePracticeId))
      .where(and(eq(sections.patientId, given.patientId), isAmong(sections.key, given.keys))),
);

function toStored(
  patientId: string,
  row: Awaited<ReturnType<typeof selectLatest>>[number],
): StoredSection {
  const { key, id, version, isOnboarding, authorId, authorName, sourcePracticeId } = row;
  return {
    key,
    facts: {
      patientId,
      withheld: false,
      id,
      version,
      isOnboarding,
      updatedAt: row.savedAt.toISOString(),
      updatedBy: toAuthor(row, row.practiceName),
    },
    // A field that was added since this revision reads as not answered. So does a follow-up that
    // was stored beside a "never", which only the history shows.
    answers: withoutRuledOut(SECTIONS[key], { ...SECTIONS[key].empty, ...row.answers }),
    authorship: { authorId, authorName, sourcePracticeId },
  };
}

export async function loadSections(
  db: Database,
  patientId: string,
  keys: readonly SectionKey[],
): Promise<StoredSection[]> {
  const rows = await selectLatest(db, { patientId, keys });
  const sections: StoredSection[] = [];
  for (const key of keys) {
    const row = rows.find((each) => each.key === key);
    sections.push(row ? toStored(patientId, row) : await neverSaved(db, patientId, key));
  }
  return sections;
}

export async function loadSection(
  db: Database,
  patientId: string,
  key: SectionKey,
): Promise<StoredSection> {
  return only(await loadSections(db, patientId, [key]));
}

interface NewRevision extends Authorship {
  patientId: string;
  key: SectionKey;
  version: number;
  answers: Answers;
  isOnboarding: boolean;
  savedAt: Date;
}

const insertRevision = prepared((db, { patientId, key, ...revision }: Given<NewRevision>) => {
  const section = db.$with('section').as(
    db
      .insert(sections)
      .values({ patientId, key, version: revision.version })
      .onConflictDoUpdate({
        target: [sections.patientId, sections.key],
        set: { version: sql`excluded.version` },
      })
      .returning({ id: sections.id }),
  );
  const practiceName = sql<
    string | null
  >`(select name from ${practices} where id = source_practice_id)`;
  return db
    .with(section)
    .insert(sectionRevisions)
    .values({ ...revision, sectionId: sql`(select id from ${section})` })
    .returning({ id: sectionRevisions.sectionId, practiceName });
});

/** Saves what follows `facts.version`. The patient's row must be locked. */
export async function appendRevision(
  db: Database,
  next: StoredSection & { authorship: Authorship },
  now: Date,
): Promise<StoredSection> {
  const { key, answers, authorship } = next;
  const { patientId, isOnboarding } = next.facts;
  const version = next.facts.version + 1;
  const revision = { key, version, answers, isOnboarding, ...authorship, savedAt: now };
  const saved = only(await insertRevision(db, { patientId, ...revision }));
  if (key === 'general-information')
    await updateDemographics(db, patientId, demographicsIn(answers));
  if (version === 1) await tellIfIntakeFinished(db, { patientId, key }, authorship.authorId, now);
  return toStored(patientId, { ...revision, ...saved });
}
