import { and, eq, gt, ne, or } from 'drizzle-orm';
import { uniteTags } from '@core/chart/patients/tags';
import { only, type Database } from '@server/db/database';
import { careLinks, patients } from '@server/db/schema/patients';
import { allowLongStatements } from '@server/db/time-limits';
import type { RecordScope } from '@server/http/scope';
import { KINDS } from '@server/modules/chart/kinds/all-kinds';
import { retireCopy } from '@server/modules/chart/sharing/kept-copy';
import { readTags, setTags } from '@server/modules/practice/panel/link-tags';
import type { Joining } from '@server/modules/record/kind/kind';
import { noteEntries, noteJoin, type JoinRow } from './journal';

/** Folds a practice's chart into another, or into the patient's own record. Both must be locked. */
export async function joinRecords(
  db: Database,
  chart: Joining['chart'],
  record: RecordScope,
  now: Date,
  unprovenEmails: string[] = [],
): Promise<JoinRow> {
  const { patientId } = record;
  await allowLongStatements(db);
  await retireCopy(db, { practiceId: chart.practiceId, patientId });
  const joining = { db, chart, record, unprovenEmails, now };
  const noted = await noteJoin(joining);
  for (const { join } of KINDS) await join(joining);
  await noteEntries(joining, noted.id);

  const ofPractice = eq(careLinks.practiceId, chart.practiceId);
  const { since, tags } = only(
    await db
      .delete(careLinks)
      .where(and(ofPractice, eq(careLinks.patientId, chart.patientId)))
      .returning(),
  );
  const link = { status: 'active', since } as const;
  await db
    .insert(careLinks)
    .values({ practiceId: chart.practiceId, patientId, ...link })
    .onConflictDoUpdate({
      target: [careLinks.practiceId, careLinks.patientId],
      set: link,
      setWhere: or(ne(careLinks.status, 'active'), gt(careLinks.since, since)),
    });
  const joined = { ...chart, patientId };
  await setTags(db, joined, uniteTags(await readTags(db, joined), tags));
  // The earlier copies that went with a chart when it was split off.
  await db
    .update(patients)
    .set({ copyOf: patientId, joinedTo: patientId })
    .where(eq(patients.copyOf, chart.patientId));
  await db
    .update(patients)
    .set({ joinedTo: patientId })
    .where(or(eq(patients.id, chart.patientId), eq(patients.joinedTo, chart.patientId)));
  return noted;
}
