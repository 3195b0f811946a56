import { and, eq } from 'drizzle-orm';
import type { Database } from '../../db/database';
import { careLinks, patientAccounts } from '../../db/schema/patients';
import { branches } from '../../db/schema/practices';
import { preferences } from '../../db/schema/preferences';

/** The one that the patient chose, or else that of their first practice's first branch. A copy keeps its own. */
export async function patientTimeZone(db: Database, patientId: string): Promise<string> {
  const [chosen] = await db
    .select({ timeZone: preferences.timeZone })
    .from(patientAccounts)
    .innerJoin(preferences, eq(preferences.accountId, patientAccounts.accountId))
    .where(and(eq(patientAccounts.patientId, patientId), eq(patientAccounts.relationship, 'self')));
  if (chosen?.timeZone) return chosen.timeZone;

  const [branch] = await db
    .select({ timeZone: branches.timeZone, kept: careLinks.kept })
    .from(careLinks)
    .innerJoin(branches, eq(branches.practiceId, careLinks.practiceId))
    .where(and(eq(careLinks.patientId, patientId), eq(careLinks.status, 'active')))
    .orderBy(careLinks.since, branches.createdAt, branches.id)
    .limit(1);
  return branch?.kept?.timeZone ?? branch?.timeZone ?? 'UTC';
}
