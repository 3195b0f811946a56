import { and, eq, inArray } from 'drizzle-orm';
import type { SectionFacts } from '@core/contract/record-shapes';
import type { SectionKey } from '@core/record/parts';
import { SECTIONS } from '@core/sections/all-sections';
import { demographics } from '@core/sections/general-information';
import type { Answers } from '@core/sections/section';
import { only, type Database } from '../../db/database';
import { patients } from '../../db/schema/patients';
import { practices } from '../../db/schema/practices';
import { sectionRevisions, sections } from '../../db/schema/sections';
import { tellIfIntakeFinished } from '../notifications/record-notices';
import { demographicsOf, updateDemographics } from '../patients/patient-row';
import { toAuthor, type Authorship } from '../record/authorship';

// These functions know nothing of consent. What is shown to anyone goes through read-sections.ts.

/** Stored with each revision. Raise it when the meaning of a stored answer changes. */
const SCHEMA_VERSION = 1;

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

export async function loadSections(
  db: Database,
  patientId: string,
  keys: readonly SectionKey[],
): Promise<StoredSection[]> {
  const rows = await db
    .select({
      id: sections.id,
      key: sections.key,
      revision: sectionRevisions,
      practiceName: practices.name,
    })
    .from(sections)
    .innerJoin(
      sectionRevisions,
      and(
        eq(sectionRevisions.sectionId, sections.id),
        eq(sectionRevisions.version, sections.version),
      ),
    )
    .leftJoin(practices, eq(practices.id, sectionRevisions.sourcePracticeId))
    .where(and(eq(sections.patientId, patientId), inArray(sections.key, keys)));

  return Promise.all(
    keys.map(async (key): Promise<StoredSection> => {
      const row = rows.find((each) => each.key === key);
      if (!row) return neverSaved(db, patientId, key);
      const { version, isOnboarding, savedAt, answers, authorId, authorName, sourcePracticeId } =
        row.revision;
      const updatedBy = toAuthor(row.revision, row.practiceName);
      return {
        key,
        facts: {
          patientId,
          withheld: false,
          id: row.id,
          version,
          isOnboarding,
          updatedAt: savedAt.toISOString(),
          updatedBy,
        },
        // A field that was added since this revision reads as not answered.
        answers: { ...SECTIONS[key].empty, ...answers },
        authorship: { authorId, authorName, sourcePracticeId },
      };
    }),
  );
}

export async function loadSection(
  db: Database,
  patientId: string,
  key: SectionKey,
): Promise<StoredSection> {
  return only(await loadSections(db, patientId, [key]));
}

/** Saves what follows `facts.version`. The patient's row must be locked. */
export async function appendRevision(
  db: Database,
  next: StoredSection & { authorship: Authorship },
  now: Date,
): Promise<void> {
  const { key, answers, authorship } = next;
  const { patientId, isOnboarding } = next.facts;
  const version = next.facts.version + 1;
  const section = await db
    .insert(sections)
    .values({ patientId, key, version })
    .onConflictDoUpdate({ target: [sections.patientId, sections.key], set: { version } })
    .returning();
  await db.insert(sectionRevisions).values({
    sectionId: only(section).id,
    version,
    schemaVersion: SCHEMA_VERSION,
    answers,
    isOnboarding,
    ...authorship,
    savedAt: now,
  });
  if (key === 'general-information')
    await updateDemographics(db, patientId, demographics.parse(answers));
  if (version === 1) await tellIfIntakeFinished(db, patientId, authorship.authorId, now);
}
