import { and, eq, isNull } from 'drizzle-orm';
import { SECTION_KEYS, type Part } from '@core/record/parts';
import { only, type Database } from '../../db/database';
import { carePlans, notes } from '../../db/schema/care';
import { threads } from '../../db/schema/messages';
import { careLinks, patients } from '../../db/schema/patients';
import { appointments } from '../../db/schema/schedule';
import { disagreements } from '../../db/schema/sections';
import type { ChartScope } from '../../http/scope';
import { toColumns } from '../patients/patient-row';
import { patientTimeZone } from '../preferences/patient-time-zone';
import type { PatientRow } from '../record/change-record';
import { readOwnEntries } from '../sections/own-entries';
import { copyRows } from './copy-rows';

// The record must be locked for all of these.

export type LinkRow = typeof careLinks.$inferSelect;

/** What a practice owns. None of it stays with the record, so no list of theirs leads back there. */
const OWNED = [appointments, notes, carePlans, threads, disagreements];

async function moveOwned(
  db: Database,
  practiceId: string,
  { from, to }: { from: string; to: string },
): Promise<void> {
  for (const table of OWNED)
    await db
      .update(table)
      .set({ patientId: to })
      .where(and(eq(table.patientId, from), eq(table.practiceId, practiceId)));
}

async function readKept(db: Database, scope: ChartScope): Promise<LinkRow['kept']> {
  const ownEntries: NonNullable<LinkRow['kept']>['ownEntries'] = {};
  for (const key of SECTION_KEYS) ownEntries[key] = await readOwnEntries(db, scope, key);
  return { timeZone: await patientTimeZone(db, scope.patientId), ownEntries };
}

/** Makes a closed chart of what the practice sees, and links the practice to that. */
export async function takeCopy(
  db: Database,
  scope: ChartScope,
  { record, link }: { record: PatientRow; link: LinkRow },
  now: Date,
): Promise<void> {
  const { practiceId, withheld, archivedAt, since } = link;
  const hidden = withheld.includes('general-information') && { email: null, phone: null };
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
  const kept = await readKept(db, scope);
  await db
    .insert(careLinks)
    .values({ practiceId, patientId: id, status: 'active', withheld, kept, archivedAt, since });
  await copyRows(db, scope, id);
  await moveOwned(db, practiceId, { from: record.id, to: id });
}

/** The copies that practices keep of a record, at most one each. */
export function findCopies(
  db: Database,
  patientId: string,
): Promise<{ id: string; practiceId: string; takenAt: Date | null; withheld: Part[] }[]> {
  return db
    .select({
      id: patients.id,
      practiceId: careLinks.practiceId,
      takenAt: patients.deletedAt,
      withheld: careLinks.withheld,
    })
    .from(patients)
    .innerJoin(careLinks, eq(careLinks.patientId, patients.id))
    .where(and(eq(patients.copyOf, patientId), isNull(patients.joinedTo)));
}

/** What the practice would no longer see if this request took the place of its copy. */
export async function findLoss(
  db: Database,
  { practiceId, patientId, withheld }: Pick<LinkRow, 'practiceId' | 'patientId' | 'withheld'>,
): Promise<{ patientId: string; loses: Part[] } | null> {
  const copy = (await findCopies(db, patientId)).find((each) => each.practiceId === practiceId);
  if (!copy) return null;
  return { patientId: copy.id, loses: withheld.filter((part) => !copy.withheld.includes(part)) };
}

/** For whenever a link starts. The copy's clinical rows stay where they are, out of anyone's reach. */
export async function retireCopy(
  db: Database,
  { practiceId, patientId }: Pick<LinkRow, 'practiceId' | 'patientId'>,
): Promise<void> {
  const copy = (await findCopies(db, patientId)).find((each) => each.practiceId === practiceId);
  if (!copy) return;
  await db.update(patients).set({ joinedTo: patientId }).where(eq(patients.id, copy.id));
  await db.delete(careLinks).where(eq(careLinks.patientId, copy.id));
  await moveOwned(db, practiceId, { from: copy.id, to: patientId });
}
