import { eq } from 'drizzle-orm';
import type { Preferences } from '@core/account/preferences/contract';
import type { Database } from '@server/db/database';
import { preferences } from '@server/db/schema/preferences';
import type { Caller } from '@server/http/scope';
import { patientTimeZone } from './patient-time-zone';

export async function readPreferences(
  db: Database,
  { accountId, context }: Caller,
): Promise<Preferences> {
  const [own] = await db.select().from(preferences).where(eq(preferences.accountId, accountId));
  return {
    units: own?.units ?? 'us',
    timeZone:
      own?.timeZone ??
      own?.deviceTimeZone ??
      (context.kind === 'patient' ? await patientTimeZone(db, context.patientId) : 'UTC'),
    isTimeZoneChosen: Boolean(own?.timeZone),
    version: own?.version ?? 0,
  };
}
