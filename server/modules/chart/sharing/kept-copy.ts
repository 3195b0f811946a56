import { desc, eq, isNull, sql } from 'drizzle-orm';
import type { Part } from '@core/contract/parts';
import { WITHHELD_DETAILS } from '@core/people/demographics';
import { only, type Database } from '@server/db/database';
import { careLinks, patients } from '@server/db/schema/patients';
import type { ChartScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { patientTimeZone } from '@server/modules/account/preferences/patient-time-zone';
import { fillCopy, returnFromCopy } from '@server/modules/chart/kinds/hand-over';
import { moveTags } from '@server/modules/practice/panel/link-tags';
import { toColumns } from '@server/modules/practice/panel/patient-row';
import { readEntriesToKeep } from '@server/modules/record/intake/hand-over';
import type { Copying } from '@server/modules/record/kind/kind';
import type { PatientRow } from '@server/modules/record/ownership/change-record';

// The record must be locked for all of these.

export type LinkRow = typeof careLinks.$inferSelect;

/** Makes a closed chart of what the practice sees, and links the practice to that. */
export async function takeCopy(
  db: Database,
  scope: ChartScope,
  {
    record,
    link,
  }: {
    record: PatientRow;
    link: Pick<LinkRow, 'practiceId' | 'withheld' | 'archivedAt' | 'since'>;
  },
  now: Date,
  { staysClosed }: Pick<Copying, 'staysClosed'>,
): Promise<void> {
  const { practiceId, withheld, archivedAt, since } = link;
  const hidden = isWithheld(link, 'general-information') && WITHHELD_DETAILS;
  const { id } = only(
    await db
      .insert(patients)
      .values({
        ...toColumns({ ...record, ...hidden }),
        copyOf: record.id,
        deletedAt: now,
        createdAt: record.createdAt,
      })
      .returning(),
  );
  const kept = {
    timeZone: await patientTimeZone(db, scope.patientId),
    ownEntries: await readEntriesToKeep(db, scope),
  };
  await fillCopy({ db, scope, copyId: id, staysClosed });
  // Last, or each result would join the review queue, only to leave it when its review is copied.
  await db
    .insert(careLinks)
    .values({ practiceId, patientId: id, status: 'active', withheld, kept, archivedAt, since });
  await moveTags(db, scope, id);
}

/** The copies that practices keep of a record, the latest first. Only one of each practice is not `isEarlier`. */
export function findCopies(
  db: Database,
  patientId: string,
): Promise<
  { id: string; practiceId: string; takenAt: Date | null; withheld: Part[]; isEarlier: boolean }[]
> {
  return db
    .select({
      id: patients.id,
      practiceId: careLinks.practiceId,
      takenAt: patients.deletedAt,
      withheld: careLinks.withheld,
      isEarlier: sql<boolean>`${patients.joinedTo} is not null`,
    })
    .from(patients)
    .innerJoin(careLinks, eq(careLinks.patientId, patients.id))
    .where(eq(patients.copyOf, patientId))
    .orderBy(desc(patients.deletedAt), desc(isNull(patients.joinedTo)));
}

/** What the practice would see only in its copy if this request took that one's place. */
export async function findLoss(
  db: Database,
  { practiceId, patientId, withheld }: Pick<LinkRow, 'practiceId' | 'patientId' | 'withheld'>,
): Promise<{ patientId: string; loses: Part[] } | null> {
  const copy = (await findCopies(db, patientId)).find((each) => each.practiceId === practiceId);
  if (!copy || copy.isEarlier) return null;
  return { patientId: copy.id, loses: withheld.filter((part) => !copy.withheld.includes(part)) };
}

/** For whenever a link starts. The copy leaves the lists, and is still there for what is withheld later. */
export async function retireCopy(
  db: Database,
  { practiceId, patientId }: Pick<LinkRow, 'practiceId' | 'patientId'>,
): Promise<void> {
  const copy = (await findCopies(db, patientId)).find((each) => each.practiceId === practiceId);
  if (!copy || copy.isEarlier) return;
  await db.update(patients).set({ joinedTo: patientId }).where(eq(patients.id, copy.id));
  await db.update(careLinks).set({ status: 'ended' }).where(eq(careLinks.patientId, copy.id));
  await moveTags(db, { practiceId, patientId: copy.id }, patientId);
  await returnFromCopy({ db, practiceId, patientId, copyId: copy.id });
}
