import { and, eq, isNotNull } from 'drizzle-orm';
import type { Database } from '@server/db/database';
import { patients, type EndedLink } from '@server/db/schema/patients';
import type { Caller } from '@server/http/scope';
import type { Act } from '@server/modules/care/calendar/save-visit';
import { isLargeRecord } from '@server/modules/chart/kinds/hand-over';
import { takeCopy, type LinkRow } from './kept-copy';

/** Takes the record's lock, and does nothing if another server has taken the copy meanwhile. */
async function settle(db: Database, patientId: string): Promise<void> {
  const thisOne = eq(patients.id, patientId);
  const [record] = await db.select().from(patients).where(thisOne).for('no key update');
  if (!record?.owesCopy) return;
  const { practiceId, withheld, since, archivedAt, endedAt, endedBy } = record.owesCopy;
  const context = { kind: 'patient', id: patientId, patientId, isDeleted: false } as const;
  const caller: Caller = { ...endedBy, context };
  const link = {
    practiceId,
    withheld,
    since: new Date(since),
    archivedAt: archivedAt ? new Date(archivedAt) : null,
  };
  await takeCopy(
    db,
    { caller, patientId, practiceId, withheld },
    { record, link },
    new Date(endedAt),
    {
      staysClosed: true,
    },
  );
  await db.update(patients).set({ owesCopy: null }).where(thisOne);
}

/** For a link that is ending, under the record's lock. The copy is taken now unless the record is large. */
export async function oweCopy({ db, caller, now }: Act, link: LinkRow): Promise<void> {
  const { patientId, practiceId, withheld, since, archivedAt } = link;
  const { accountId, sessionId, email, displayName } = caller;
  const owesCopy: EndedLink = {
    practiceId,
    withheld,
    since: since.toISOString(),
    archivedAt: archivedAt?.toISOString() ?? null,
    endedAt: now.toISOString(),
    endedBy: { accountId, sessionId, email, displayName },
  };
  await db.update(patients).set({ owesCopy }).where(eq(patients.id, patientId));
  if (!(await isLargeRecord(db, patientId))) await settle(db, patientId);
}

/** Of one record, or of all. One that fails does not hold up the others. */
export async function takeOwedCopies(db: Database, patientId?: string): Promise<void> {
  const owing = await db
    .select({ id: patients.id })
    .from(patients)
    .where(and(isNotNull(patients.owesCopy), patientId ? eq(patients.id, patientId) : undefined));
  const failures: unknown[] = [];
  for (const { id } of owing)
    await db
      .transaction((each) => settle(each, id))
      .catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
