import { and, eq, inArray, ne } from 'drizzle-orm';
import { only, type Database } from '@server/db/database';
import { proxies } from '@server/db/schema/family';
import { careLinks, invitations, patients } from '@server/db/schema/patients';
import { detachKinds } from '@server/modules/chart/kinds/hand-over';
import type { LinkRow } from '@server/modules/chart/sharing/kept-copy';
import { toColumns } from '@server/modules/practice/panel/patient-row';
import type { PatientRow } from '@server/modules/record/ownership/change-record';

interface Detached {
  accountId: string;
  record: PatientRow;
  link: LinkRow;
}

/**
 * Leaves a detached login only what it and its other practices entered. All else is the chart's: the
 * practice's own entries, and whatever a joined chart held. The record must be locked.
 */
export async function takeBackEntries(
  db: Database,
  { accountId, record, link: { practiceId, withheld } }: Detached,
  chartId: string,
  now: Date,
): Promise<void> {
  const recordId = record.id;
  const links = await db
    .select()
    .from(careLinks)
    .where(and(eq(careLinks.patientId, recordId), ne(careLinks.practiceId, practiceId)));
  // This practice's guardians have gone with its chart by now.
  const staying = await db.select().from(proxies).where(eq(proxies.patientId, recordId));
  const accountIds = [accountId, ...staying.flatMap((proxy) => proxy.accountId ?? [])];
  const own = { accountIds, practiceIds: links.map((link) => link.practiceId) };
  const shelf = { ...toColumns(record), joinedTo: chartId, createdAt: now };
  const { id: shelfId } = only(await db.insert(patients).values(shelf).returning());
  await detachKinds({ db, recordId, chartId, shelfId, withheld, own, now });

  // The ids of the practice's joined charts open its chart again.
  const invited = db
    .select({ id: invitations.patientId })
    .from(invitations)
    .where(eq(invitations.practiceId, practiceId));
  await db
    .update(patients)
    .set({ joinedTo: chartId })
    .where(and(eq(patients.joinedTo, recordId), inArray(patients.id, invited)));
}
