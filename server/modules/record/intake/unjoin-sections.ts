import { and, eq, sql } from 'drizzle-orm';
import { SECTION_KEYS, type SectionKey } from '@core/contract/parts';
import { demographicsIn } from '@core/people/demographics';
import { SECTIONS } from '@core/record/intake/all-sections';
import { replaySave } from '@core/record/intake/replay';
import type { Answers } from '@core/record/intake/section';
import type { Database } from '@server/db/database';
import { sectionDrafts, sections } from '@server/db/schema/intake';
import { conflict } from '@server/http/refusal';
import type { ChartScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { todayOf } from '@server/modules/account/preferences/patient-time-zone';
import { updateDemographics } from '@server/modules/practice/panel/patient-row';
import { derivedId } from '@server/modules/record/kind/fhir-elements';
import type { Entry, Unjoining } from '@server/modules/record/kind/kind';
import { insertSection, loadHistory, replay, type Revision } from './history';
import { appendRevision, loadSection } from './revisions';

/** Medications are rows of their own, and a person's details belong to no other chart. */
const ASKED_ABOUT = SECTION_KEYS.filter(
  (key) => key !== 'medication-statements' && key !== 'general-information',
);

/** Not its version, which changes when a history is written anew. */
function idOf(key: SectionKey, { savedAt, authorId }: Revision): string {
  return derivedId(key, savedAt.toISOString(), authorId);
}

export async function listSaves(db: Database, chart: ChartScope): Promise<Entry[]> {
  const entries: Entry[] = [];
  // A save holds whole answers, which may have begun as the patient's.
  for (const key of ASKED_ABOUT.filter((each) => !isWithheld(chart, each)))
    for (const revision of await loadHistory(db, chart.patientId, key))
      if (revision.sourcePracticeId === chart.practiceId)
        entries.push({
          id: idOf(key, revision),
          what: 'Intake answers',
          name: `${SECTIONS[key].title}, by ${revision.authorName}`,
          date: await todayOf(db, chart.patientId, revision.savedAt),
        });
  return entries;
}

async function saveInChart(
  { db, chart, now }: Unjoining,
  key: SectionKey,
  before: Answers,
  { answers: after, authorId, authorName, sourcePracticeId }: Revision,
): Promise<void> {
  const section = await loadSection(db, chart.patientId, key);
  const answers: Answers = {
    ...SECTIONS[key].empty,
    ...replaySave(section.answers, before, after),
  };
  // The save was made without the chart's own text in sight, and must not wipe it out.
  const overwrites = Object.entries(section.answers).some(([field, own]) => {
    const result = answers[field];
    if (typeof own !== 'string' || own === before[field]) return false;
    return own.split('\n').some((line) => typeof result !== 'string' || !result.includes(line));
  });
  if (overwrites || !SECTIONS[key].schema.safeParse(answers).success)
    throw conflict(
      `The answers saved in ${SECTIONS[key].title} go against those of the other chart. Leave them here, and enter them there afterwards.`,
    );
  const authorship = { authorId, authorName, sourcePracticeId };
  await appendRevision(db, { ...section, answers, authorship }, now);
}

/** A draft repeats the answers that it began from, so it is begun again from those that are left. */
async function rebaseDrafts(
  { db, record }: Unjoining,
  key: SectionKey,
  history: Revision[],
  left: { answers: Answers; version: number },
): Promise<void> {
  const ofSection = and(eq(sectionDrafts.patientId, record.patientId), eq(sectionDrafts.key, key));
  for (const draft of await db.select().from(sectionDrafts).where(ofSection)) {
    const base = history[draft.baseVersion - 1]?.answers ?? {};
    const answers = replaySave(left.answers, base, { ...base, ...draft.answers });
    await db
      .update(sectionDrafts)
      .set({ answers, baseVersion: left.version })
      .where(and(ofSection, eq(sectionDrafts.authorId, draft.authorId)));
  }
}

async function unjoinSection(unjoining: Unjoining, key: SectionKey): Promise<void> {
  const { db, record, shelfId, chosen, joinedAt, details } = unjoining;
  const { patientId } = record;
  const history = await loadHistory(db, patientId, key);
  const isChosen = (revision: Revision): boolean => chosen.includes(idOf(key, revision));
  const leaves = (revision: Revision): boolean =>
    revision.savedAt.getTime() === joinedAt.getTime() || isChosen(revision);
  const first = history.findIndex(leaves);
  if (first < 0) return;

  for (const [index, revision] of history.entries())
    if (isChosen(revision))
      await saveInChart(unjoining, key, history[index - 1]?.answers ?? {}, revision);

  // Each revision holds all of a section's answers, so the later ones would go on showing the chart's.
  const isDetails = key === 'general-information';
  const start = history[first - 1]?.answers ?? (isDetails ? details : {});
  const own = [
    ...history.slice(0, first),
    ...replay(history.slice(first), start, (revision) => !leaves(revision)),
  ];
  await db
    .update(sections)
    .set({ patientId: shelfId })
    .where(and(eq(sections.patientId, patientId), eq(sections.key, key)));
  await insertSection(db, patientId, key, own);
  const answers = own.at(-1)?.answers ?? start;
  await rebaseDrafts(unjoining, key, history, { answers, version: own.length });
  if (isDetails) await updateDemographics(db, patientId, demographicsIn(answers));
}

/** A join saves the chart's drafts anew in the record. */
async function returnDrafts({ db, record, chart, joinedAt }: Unjoining): Promise<void> {
  const { patientId, key, updatedAt } = sectionDrafts;
  const version = sql`select ${sections.version} from ${sections}
    where ${sections.patientId} = ${chart.patientId} and ${sections.key} = ${key}`;
  await db
    .update(sectionDrafts)
    .set({ patientId: chart.patientId, baseVersion: sql`coalesce((${version}), 0)` })
    .where(and(eq(patientId, record.patientId), eq(updatedAt, joinedAt)));
}

export async function unjoinSections(unjoining: Unjoining): Promise<void> {
  await returnDrafts(unjoining);
  for (const key of SECTION_KEYS) await unjoinSection(unjoining, key);
}
