import { and, eq, type SQL } from 'drizzle-orm';
import { asOnePage } from '@core/contract/paging';
import { DONE } from '@core/contract/shapes';
import { family, type GuardianPolicy } from '@core/record/family/contract';
import type { Proxy } from '@core/record/family/family';
import { only, type Database } from '@server/db/database';
import { proxies } from '@server/db/schema/family';
import { practices } from '@server/db/schema/practices';
import { raised } from '@server/db/version';
import { refineAudit, type Audited } from '@server/http/audit';
import { assertCurrent, notFound } from '@server/http/refusal';
import { implement } from '@server/http/route';
import { changePractice } from '@server/modules/practice/details/change-practice';
import { endAccess, guardiansAt } from '@server/modules/record/family/end-access';
import { giveUpAccess } from '@server/modules/record/family/give-up-access';
import { readProxies, toProxy } from '@server/modules/record/family/read-proxies';
import { annotating, locked } from '@server/modules/record/ownership/change-record';
import { tellOfComingOfAge } from './coming-of-age';
import { addGuardian, carersOf, findProxy, inviteCarer, inviteGuardian } from './grant-access';

type Changing = Audited & { now: Date };

/** Says in the audit log who it was and how they stand now. */
async function report(call: Changing, id: string): Promise<Proxy> {
  const proxy = toProxy(await findProxy(call.db, undefined, id, call.now), call.now);
  const detail = `${proxy.name} (${proxy.email}): ${proxy.status}`;
  await refineAudit(call, [{ kind: 'rights', detail }]);
  return proxy;
}

async function remove(call: Changing, among: SQL | undefined, id: string): Promise<typeof DONE> {
  const [ended] = await endAccess(call.db, and(among, eq(proxies.id, id)), {}, call.now);
  if (!ended) throw notFound();
  await refineAudit(call, [{ kind: 'rights', detail: `${ended.proxy.name} (${ended.email})` }]);
  return DONE;
}

async function readPolicy(db: Database, practiceId: string): Promise<GuardianPolicy> {
  return only(
    await db
      .select({ guardianAge: practices.guardianAge, version: practices.policyVersion })
      .from(practices)
      .where(eq(practices.id, practiceId)),
  );
}

export const familyRoutes = implement(family, {
  listProxies: async ({ db, scope, now }) => asOnePage(await readProxies(db, scope, now)),

  nameGuardian: locked(async (call) => {
    const { db, scope, body, now } = call;
    const guardian = await addGuardian(db, scope, body, now);
    if (body.invite) await inviteGuardian(call, scope, guardian, now);
    return report(call, guardian.proxy.id);
  }),

  inviteGuardian: locked(async (call) => {
    const { db, scope, params, now } = call;
    const guardian = await findProxy(db, guardiansAt(scope), params.proxyId, now);
    await inviteGuardian(call, scope, guardian, now);
    return report(call, guardian.proxy.id);
  }),

  confirmGuardian: locked(async (call) => {
    const { proxy } = await findProxy(
      call.db,
      guardiansAt(call.scope),
      call.params.proxyId,
      call.now,
    );
    await call.db.update(proxies).set({ isUnconfirmed: false }).where(eq(proxies.id, proxy.id));
    return report(call, proxy.id);
  }),

  // Also in a deleted record, whose restoring would bring the access back.
  removeGuardian: annotating((call) => remove(call, guardiansAt(call.scope), call.params.proxyId)),

  inviteCarer: locked(async (call) =>
    report(call, await inviteCarer(call, call.scope, call.body, call.now)),
  ),

  removeCarer: locked((call) => remove(call, carersOf(call.scope.patientId), call.params.proxyId)),

  giveUpAccess: ({ db: outer, scope: { caller }, params, now }) =>
    outer.transaction(async (db) => {
      if ((await giveUpAccess(db, caller, now, eq(proxies.id, params.proxyId))) === 0)
        throw notFound();
      return DONE;
    }),

  getGuardianPolicy: ({ db, scope }) => readPolicy(db, scope.practiceId),

  updateGuardianPolicy: (call) =>
    changePractice(call, 'manage-practice', async ({ db, practice: { id: practiceId }, now }) => {
      const { body, entry } = call;
      const before = await readPolicy(db, practiceId);
      assertCurrent(body.version, before.version);
      if (body.guardianAge === before.guardianAge) return before;
      const ofPractice = eq(proxies.practiceId, practiceId);
      // First, or a higher age would bring back access that ended since the timer last ran.
      await tellOfComingOfAge(db, now, ofPractice);
      await db
        .update(practices)
        .set({ guardianAge: body.guardianAge, policyVersion: raised(practices.policyVersion) })
        .where(eq(practices.id, practiceId));
      await db.update(proxies).set({ isForewarned: false }).where(ofPractice);
      const detail = `From ${before.guardianAge} to ${body.guardianAge}`;
      await refineAudit({ db, entry }, [{ kind: 'rights', detail }]);
      return readPolicy(db, practiceId);
    }),
});
