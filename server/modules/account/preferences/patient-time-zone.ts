import { and, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { CalendarDate } from '@core/time/calendar-date';
import { wallClockAt } from '@core/time/wall-clock';
import { only, type Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { careLinks, patientAccounts } from '@server/db/schema/patients';
import { branches } from '@server/db/schema/practices';
import { preferences } from '@server/db/schema/preferences';

/** `patientTimeZone`, for a statement across records. */
export function zoneOf(db: Database, patientId: string | SQLWrapper): SQL<string> {
  const own = db
    .select({ timeZone: sql`coalesce(${preferences.timeZone}, ${preferences.deviceTimeZone})` })
    .from(patientAccounts)
    .innerJoin(preferences, eq(preferences.accountId, patientAccounts.accountId))
    .where(and(eq(patientAccounts.patientId, patientId), eq(patientAccounts.relationship, 'self')));
  const ofBranch = db
    .select({ timeZone: sql`coalesce(${careLinks.kept} ->> 'timeZone', ${branches.timeZone})` })
    .from(careLinks)
    .innerJoin(branches, eq(branches.practiceId, careLinks.practiceId))
    .where(and(eq(careLinks.patientId, patientId), eq(careLinks.status, 'active')))
    .orderBy(careLinks.since, branches.createdAt, branches.id)
    .limit(1);
  return sql`coalesce(${own}, ${ofBranch}, 'UTC')`;
}

const selectZone = prepared((db, { patientId }: Given<{ patientId: string }>) =>
  db.select({ timeZone: sql<string>`zone` }).from(sql`${zoneOf(db, patientId)} as zone`),
);

/**
 * The one that the patient chose, or else their device's. For someone who has never opened the app,
 * their first practice's first branch is the best guess. A copy keeps its own.
 */
export async function patientTimeZone(db: Database, patientId: string): Promise<string> {
  return only(await selectZone(db, { patientId })).timeZone;
}

export async function todayOf(db: Database, patientId: string, now: Date): Promise<CalendarDate> {
  return wallClockAt(now, await patientTimeZone(db, patientId)).date;
}
