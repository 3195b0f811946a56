import { eq } from 'drizzle-orm';
import type { Preferences } from '@core/account/preferences/contract';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { preferences } from '@server/db/schema/preferences';
import type { Caller } from '@server/http/scope';
import { patientTimeZone } from './patient-time-zone';

const selectOwn = prepared((db, { accountId }: Given<{ accountId: string }>) =>
  db.select().from(preferences).where(eq(preferences.accountId, accountId)),
);

export async function readPreferences(
  db: Database,
  { accountId, context }: Caller,
): Promise<Preferences> {
  const [own] = await selectOwn(db, { accountId });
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
