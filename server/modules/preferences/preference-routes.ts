import { eq, sql } from 'drizzle-orm';
import { preferences as contract, type Preferences } from '@core/contract/preferences';
import { DONE } from '@core/contract/shapes';
import type { Database } from '../../db/database';
import { preferences } from '../../db/schema/preferences';
import { implement } from '../../http/route';
import type { Caller } from '../../http/scope';
import { patientTimeZone } from './patient-time-zone';

async function read(db: Database, { accountId, context }: Caller): Promise<Preferences> {
  const [own] = await db.select().from(preferences).where(eq(preferences.accountId, accountId));
  return {
    units: own?.units ?? 'us',
    timeZone:
      own?.timeZone ??
      own?.deviceTimeZone ??
      (context.kind === 'patient' ? await patientTimeZone(db, context.id) : 'UTC'),
    isTimeZoneChosen: Boolean(own?.timeZone),
  };
}

export const preferenceRoutes = implement(contract, {
  getPreferences: ({ db, scope }) => read(db, scope.caller),

  async updatePreferences({ db, scope: { caller }, body }) {
    await db
      .insert(preferences)
      .values({ accountId: caller.accountId, ...body })
      .onConflictDoUpdate({
        target: preferences.accountId,
        set: { units: body.units ?? sql`${preferences.units}`, timeZone: body.timeZone },
      });
    return read(db, caller);
  },

  async reportTimeZone({ db, scope: { caller }, body }) {
    const reported = { deviceTimeZone: body.timeZone };
    await db
      .insert(preferences)
      .values({ accountId: caller.accountId, ...reported })
      .onConflictDoUpdate({ target: preferences.accountId, set: reported });
    return DONE;
  },
});
