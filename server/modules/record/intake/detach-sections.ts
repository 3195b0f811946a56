import { and, eq } from 'drizzle-orm';
import { demographicsIn } from '@core/people/demographics';
import { sectionDrafts, sections } from '@server/db/schema/intake';
import { isWithheld } from '@server/http/visible-to';
import { updateDemographics } from '@server/modules/practice/panel/patient-row';
import type { Parting } from '@server/modules/record/kind/kind';
import { isCharts } from '@server/modules/record/kind/parting';
import { insertSection, loadHistory, replay, type Revision } from './history';

/** Each revision holds all of a section's answers, so the record's history is written anew. */
export async function detachSections(parting: Parting): Promise<void> {
  const { db, recordId, chartId, shelfId, withheld } = parting;
  const isTheirs = (revision: Revision): boolean => isCharts(parting, revision);
  for (const { id, key } of await db
    .select()
    .from(sections)
    .where(eq(sections.patientId, recordId))) {
    const history = await loadHistory(db, recordId, key);
    if (!history.some(isTheirs)) continue;

    await db.update(sections).set({ patientId: shelfId }).where(eq(sections.id, id));
    await db
      .delete(sectionDrafts)
      .where(and(eq(sectionDrafts.patientId, recordId), eq(sectionDrafts.key, key)));
    // A record cannot be without a name and a birth date, whoever first saved them.
    const isDetails = key === 'general-information';
    const start = isDetails ? demographicsIn(history[0]?.answers) : {};
    const own = replay(history, start, (revision) => !isTheirs(revision));
    await insertSection(db, recordId, key, own);

    if (isDetails)
      await updateDemographics(db, recordId, demographicsIn(own.at(-1)?.answers ?? start));
    else if (isWithheld({ withheld }, key))
      await insertSection(db, chartId, key, replay(history, start, isTheirs));
  }
}
