import { ne } from 'drizzle-orm';
import { SECTION_KEYS } from '@core/contract/parts';
import { SECTIONS } from '@core/record/intake/all-sections';
import { intakeChanges } from '@core/record/intake/section-changes';
import { sections as sectionAreas } from '@core/record/intake/section-contract';
import type { Problem } from '@core/record/problems/contract';
import { sectionDrafts, sectionRevisions, sections } from '@server/db/schema/intake';
import { csvTable, nameOf } from '@server/modules/record/kind/csv-table';
import type { Exported, Kind } from '@server/modules/record/kind/kind';
import { hasRows } from '@server/modules/record/kind/patient-rows';
import { readProblems } from '@server/modules/record/problems/read-problems';
import { detachSections } from './detach-sections';
import { toConditions, toCoverage, toQuestionnaireResponse } from './fhir';
import { copySections, joinSections } from './hand-over';
import { intakeRoutes } from './intake-routes';
import { readSections, type AnsweredSection } from './read-sections';
import { sectionRoutes } from './section-routes';
import { readThenAndNow } from './then-and-now';
import { listSaves, unjoinSections } from './unjoin-sections';

interface Intake {
  answered: AnsweredSection[];
  problems: Problem[];
}

function toExport({ answered }: Intake): Exported {
  const answers = answered.flatMap((section) =>
    SECTIONS[section.key]
      .describe(section.answers)
      .filter(({ text, followUp }) => text !== null || !followUp)
      .map((answer) => ({ ...answer, section })),
  );
  return {
    tables: {
      'health-profile.csv': csvTable(answers, {
        Section: ({ section }) => SECTIONS[section.key].title,
        Question: ({ label }) => label,
        Answer: ({ text }) => text ?? 'Not answered',
        'Saved at': ({ section }) => section.updatedAt,
        'Saved by': ({ section }) => nameOf(section.updatedBy),
      }),
    },
  };
}

export const intakeKind = {
  owner: 'patient',
  parts: SECTION_KEYS,
  tables: [sections, sectionRevisions, sectionDrafts],
  routes: [...intakeRoutes, ...Object.values(sectionAreas).flatMap(sectionRoutes)],
  rowIds: {},
  isHeldBy: (patientId) => hasRows(patientId, [sections], ne(sections.key, 'general-information')),
  copy: copySections,
  resume: null,
  detach: detachSections,
  join: joinSections,
  entries: listSaves,
  unjoin: unjoinSections,
  close: null,
  read: async ({ db, scope }) => ({
    answered: (await readSections(db, scope, SECTION_KEYS)).flatMap((view) =>
      !view.withheld && view.version > 0 ? view : [],
    ),
    problems: await readProblems(db, scope),
  }),
  // The practice's entries tell of the withheld sections, since the words depend on them.
  omissions: () => [],
  toExport,
  toFhir: ({ answered, problems }, { scope: { patientId } }) => [
    ...toConditions(patientId, answered, problems),
    ...toCoverage(patientId, answered),
    ...answered.map(toQuestionnaireResponse),
  ],
  // Medications too, because each change to their list is a revision of its section.
  changes: async ({ db, scope, since, sinceInstant }) =>
    intakeChanges(await readThenAndNow(db, scope, sinceInstant), since),
  timeline: null,
} satisfies Kind<Intake>;
