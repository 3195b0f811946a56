import { randomUUID } from 'node:crypto';
import { and, eq, inArray, isNull, lte, sql, type SQL } from 'drizzle-orm';
import { mayImport } from '@core/chart/move-in/sources';
import type { Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { importRuns } from '@server/db/schema/move-in';
import { memberships, practices, roles } from '@server/db/schema/practices';
import type { StaffScope } from '@server/http/scope';
import type { StoredRun } from './read-runs';

const LEASE_MS = 60_000;

/** A person has stopped the run or changed it, or another server has taken it over. */
export class LeaseLost extends Error {}

function isDue(now: Date): SQL | undefined {
  // In words, so that the partial index is used.
  const isBusy = sql`${importRuns.status} in ('checking', 'importing', 'undoing')`;
  return and(isBusy, lte(importRuns.leasedUntil, now));
}

export async function isAnyDue(db: Database, now: Date): Promise<boolean> {
  return (await db.$count(importRuns, isDue(now))) > 0;
}

/** The run that has waited longest. */
export async function leaseNext(db: Database, now: Date): Promise<StoredRun | undefined> {
  const next = db
    .select({ id: importRuns.id })
    .from(importRuns)
    .where(isDue(now))
    .orderBy(importRuns.leasedUntil)
    .limit(1)
    .for('no key update', { skipLocked: true });
  const [run] = await db
    .update(importRuns)
    .set({ leaseId: randomUUID(), leasedUntil: new Date(now.getTime() + LEASE_MS) })
    .where(inArray(importRuns.id, next))
    .returning();
  return run;
}

/** Renews the lease with the change. Inside a transaction, it also holds the run until that ends. */
export async function advance(
  db: Database,
  { id, leaseId }: StoredRun,
  change: Partial<StoredRun>,
): Promise<void> {
  const held = await db
    .update(importRuns)
    .set({ leasedUntil: new Date(Date.now() + LEASE_MS), ...change })
    .where(and(eq(importRuns.id, id), sql`${importRuns.leaseId} = ${leaseId}`))
    .returning({ id: importRuns.id });
  if (held.length === 0) throw new LeaseLost();
}

export function release(db: Database, run: StoredRun, change: Partial<StoredRun>): Promise<void> {
  return advance(db, run, { leaseId: null, leasedUntil: new Date(), ...change });
}

/** Keeps the lease through work that may outlast it. If it is lost all the same, the next write says so. */
export function holding<Result>(
  db: Database,
  run: StoredRun,
  work: Promise<Result>,
): Promise<Result> {
  const renewing = setInterval(
    () => void advance(db, run, {}).catch(() => undefined),
    LEASE_MS / 3,
  );
  return work.finally(() => clearInterval(renewing));
}

/** Whoever asked for the work, unless they may no longer do it. */
export async function findActor(db: Database, run: StoredRun): Promise<StaffScope | null> {
  const { actorId: id, practiceId, sessionId } = run;
  const { id: accountId, email, displayName } = accounts;
  const [actor] = await db
    .select({ account: { accountId, email, displayName }, rights: roles.rights })
    .from(memberships)
    .innerJoin(accounts, and(eq(accountId, memberships.accountId), isNull(accounts.disabledAt)))
    .innerJoin(practices, and(eq(practices.id, practiceId), isNull(practices.disabledAt)))
    .innerJoin(roles, eq(roles.id, memberships.roleId))
    .where(and(eq(memberships.id, id), eq(memberships.status, 'active')));
  if (!actor || !mayImport(run.source, actor.rights)) return null;
  const { account, rights } = actor;
  const context = { kind: 'staff', id, practiceId, rights } as const;
  return { caller: { ...account, sessionId, context }, practiceId, rights };
}
