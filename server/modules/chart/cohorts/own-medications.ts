// Where a medication list is withheld, only its revisions tell what the practice itself entered.
import { and, eq, sql } from 'drizzle-orm';
import type { Course } from '@core/chart/cohorts/roster/profile';
import { SECTIONS } from '@core/record/intake/all-sections';
import { entriesOf } from '@core/record/intake/entries';
import { readDescription } from '@core/record/intake/medications/medication';
import { groupBy } from '@core/record/labs/versions/copy';
import { paced } from '@server/db/batches';
import { isAmong } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { sectionRevisions, sections } from '@server/db/schema/intake';
import { careLinks, patients } from '@server/db/schema/patients';
import { linkedTo } from '@server/modules/practice/panel/panel';
import { savesBy } from '@server/modules/record/intake/own-entries';
import { productNamed } from './catalogued';

export const PART = 'medication-statements';

const selectRevisions = prepared(
  (db, asked: Given<{ practiceId: string; patientIds: string[] }>) => {
    const { answers, savedAt, sourcePracticeId, sectionId, version } = sectionRevisions;
    // The record itself, and the charts that were joined to it.
    const holders = sql`array(select ${patients.id} from ${patients}
    where ${patients.joinedTo} = ${careLinks.patientId} and ${patients.copyOf} is null) || ${careLinks.patientId}`;
    return db
      .select({ patientId: careLinks.patientId, answers, savedAt, sourcePracticeId, sectionId })
      .from(careLinks)
      .innerJoin(
        sections,
        and(sql`${sections.patientId} = any(${holders})`, eq(sections.key, PART)),
      )
      .innerJoin(sectionRevisions, eq(sectionId, sections.id))
      .where(and(linkedTo(asked), isAmong(careLinks.patientId, asked.patientIds)))
      .orderBy(sectionId, version);
  },
);

/** By patient. */
export async function readOwnCourses(
  db: Database,
  practiceId: string,
  patientIds: string[],
): Promise<Map<string, Course[]>> {
  const rows = patientIds.length > 0 ? await selectRevisions(db, { practiceId, patientIds }) : [];
  const own = new Map<string, Course[]>();
  // A list that was saved some dozens of times takes 10 ms to go through.
  for await (const [patientId, revisions] of paced(
    groupBy(rows, (row) => [row.patientId]),
    5,
  )) {
    const saves = savesBy(practiceId, PART, revisions).sort(
      (a, b) => a.at.getTime() - b.at.getTime(),
    );
    const courses = entriesOf(SECTIONS[PART], saves)
      .filter(({ field }) => field === 'medications')
      .map(({ text }) => readDescription(text))
      .map(({ name, stoppedOn }) => ({ product: productNamed(name), startedOn: null, stoppedOn }));
    own.set(patientId, courses);
  }
  return own;
}
