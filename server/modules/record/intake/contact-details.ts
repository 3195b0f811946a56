import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { ContactDetails } from '@core/people/contact';
import { generalInformation } from '@core/record/intake/general-information';
import { applyChanges } from '@core/record/intake/changes';
import type { Answers } from '@core/record/intake/section';
import { isAmong } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { sectionRevisions, sections } from '@server/db/schema/intake';
import type { Authorship } from '@server/modules/record/ownership/authorship';
import { isLatestRevision } from './revisions';

const { key } = generalInformation;

/** By patient, whatever their consent. */
export async function loadContactDetails(
  db: Database,
  patientIds: string[],
): Promise<Map<string, ContactDetails>> {
  const rows = await db
    .select({ patientId: sections.patientId, answers: sectionRevisions.answers })
    .from(sections)
    .innerJoin(sectionRevisions, isLatestRevision)
    .where(and(isAmong(sections.patientId, patientIds), eq(sections.key, key)));
  return new Map(rows.map(({ patientId, answers }) => [patientId, answers]));
}

/** The first general information of many new charts, whose rows already say who they are. */
export async function startGeneralInformation(
  db: Database,
  charts: { patientId: string; answers: Answers }[],
  authorship: Authorship,
  now: Date,
): Promise<void> {
  if (charts.length === 0) return;
  const started = charts.map((chart) => ({ ...chart, id: randomUUID() }));
  await db
    .insert(sections)
    .values(started.map(({ id, patientId }) => ({ id, patientId, key, version: 1 })));
  await db.insert(sectionRevisions).values(
    started.map(({ id, answers }) => ({
      sectionId: id,
      version: 1,
      answers: applyChanges(generalInformation, {}, answers),
      isOnboarding: false,
      ...authorship,
      savedAt: now,
    })),
  );
}
