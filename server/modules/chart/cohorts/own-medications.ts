// Where a medication list is withheld, only its revisions tell what the practice itself entered.
import { and, eq, sql } from 'drizzle-orm';
import { SECTIONS } from '@core/record/intake/all-sections';
import { entriesOf } from '@core/record/intake/entries';
import { isCurrent, readDescription } from '@core/record/intake/medications/medication';
import { isAmong } from '@server/db/conditions';
import { prepared, type Given } from '@server/db/prepared';
import { sectionRevisions, sections } from '@server/db/schema/intake';
import { careLinks, patients } from '@server/db/schema/patients';
import { linkedTo } from '@server/modules/practice/panel/panel';
import { savesBy } from '@server/modules/record/intake/own-entries';
import type { Asking } from './condition';
import { withholding } from './on-record';

export const PART = 'medication-statements';

const { answers, savedAt, sourcePracticeId, sectionId, version } = sectionRevisions;

// The record itself, and the charts that were joined to it.
const holders = sql`array(select ${patients.id} from ${patients}
  where ${patients.joinedTo} = ${careLinks.patientId} and ${patients.copyOf} is null) || ${careLinks.patientId}`;
const isList = and(sql`${sections.patientId} = any(${holders})`, eq(sections.key, PART));

/** Each name that a withheld list held when the practice saved it. */
const selectNames = prepared((db, { practiceId }: Given<{ practiceId: string }>) =>
  db
    .selectDistinct({
      patientId: careLinks.patientId,
      name: sql<string>`jsonb_path_query(${answers}, '$.medications[*].name') #>> '{}'`,
    })
    .from(careLinks)
    .innerJoin(sections, isList)
    .innerJoin(sectionRevisions, and(eq(sectionId, sections.id), eq(sourcePracticeId, practiceId)))
    .where(withholding({ practiceId }, PART)),
);

/** The patients who withhold their list, and for whom the practice itself entered such a medication. */
export async function findOwnEntries(
  { db, scope, today }: Asking,
  isMeant: (name: string) => boolean,
): Promise<string[]> {
  const named = await selectNames(db, { practiceId: scope.practiceId });
  const likely = new Set(named.filter(({ name }) => isMeant(name)).map((row) => row.patientId));
  if (likely.size === 0) return [];
  const rows = await db
    .select({ patientId: careLinks.patientId, answers, savedAt, sourcePracticeId, sectionId })
    .from(careLinks)
    .innerJoin(sections, isList)
    .innerJoin(sectionRevisions, eq(sectionId, sections.id))
    .where(and(linkedTo(scope), isAmong(careLinks.patientId, [...likely])))
    .orderBy(sectionId, version);

  return [...likely].filter((patientId) => {
    const revisions = rows.filter((row) => row.patientId === patientId);
    const saves = savesBy(scope.practiceId, PART, revisions);
    return entriesOf(
      SECTIONS[PART],
      saves.toSorted((a, b) => a.at.getTime() - b.at.getTime()),
    )
      .filter(({ field }) => field === 'medications')
      .map(({ text }) => readDescription(text))
      .some((course) => isCurrent(course, today) && isMeant(course.name));
  });
}
