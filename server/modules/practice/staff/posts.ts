import { and, eq, inArray } from 'drizzle-orm';
import type { Post } from '@core/practice/staff/forms';
import { only, type Database } from '@server/db/database';
import { workingHours } from '@server/db/schema/calendar';
import {
  branches,
  membershipBranches,
  memberships,
  roles,
  staffInvitations,
} from '@server/db/schema/practices';
import { raised } from '@server/db/version';
import { conflict, invalid } from '@server/http/refusal';
import { branchesOf } from '@server/modules/practice/details/branches';
import { assertCovers, type Change } from '@server/modules/practice/details/change-practice';
import { assertTakesOn } from '@server/modules/practice/subscription/standing';

export type RoleRow = typeof roles.$inferSelect;

/** The role, if it is the practice's and the manager may hand it out. */
export async function grantableRole(
  { db, practice, manager }: Change,
  roleId: string,
): Promise<RoleRow> {
  const [role] = await db
    .select()
    .from(roles)
    .where(and(eq(roles.practiceId, practice.id), eq(roles.id, roleId)));
  if (!role) throw invalid({ roleId: 'The practice has no such role' });
  assertCovers(manager, role, `The role ${role.name}`);
  return role;
}

async function liveBranchIds(db: Database, practiceId: string, ids: string[]): Promise<string[]> {
  const found = await db
    .select({ id: branches.id })
    .from(branches)
    .where(and(branchesOf(practiceId), inArray(branches.id, ids)));
  return found.map(({ id }) => id);
}

export async function assertBranches({ db, practice }: Change, ids: string[]): Promise<void> {
  if ((await liveBranchIds(db, practice.id, ids)).length < new Set(ids).size)
    throw invalid({ branchIds: 'The practice has no such branch' });
}

/** Leaves out a branch that has been deleted since it was chosen. */
export async function setBranches(
  db: Database,
  { id: membershipId, practiceId }: { id: string; practiceId: string },
  branchIds: string[],
): Promise<void> {
  const live = await liveBranchIds(db, practiceId, branchIds);
  const before = await db
    .delete(membershipBranches)
    .where(eq(membershipBranches.membershipId, membershipId))
    .returning();
  // Or patients would go on being offered times at a branch that the provider has left.
  const left = before.map(({ branchId }) => branchId).filter((id) => !live.includes(id));
  await db
    .delete(workingHours)
    .where(and(eq(workingHours.providerId, membershipId), inArray(workingHours.branchId, left)));
  if (left.length > 0)
    await db
      .update(memberships)
      .set({ hoursVersion: raised(memberships.hoursVersion) })
      .where(eq(memberships.id, membershipId));
  if (live.length > 0)
    await db
      .insert(membershipBranches)
      .values(live.map((branchId) => ({ membershipId, branchId })));
}

/** A post that an import holds for this address becomes theirs, with its visits, hours and tasks. */
async function takeOverPost(
  db: Database,
  practiceId: string,
  { id: accountId, email }: { id: string; email: string },
): Promise<void> {
  const here = eq(memberships.practiceId, practiceId);
  const [held] = await db
    .select()
    .from(memberships)
    .where(and(here, eq(memberships.heldFor, email)))
    .limit(1);
  // An account has one post in a practice.
  if (!held || (await db.$count(memberships, and(here, eq(memberships.accountId, accountId)))))
    return;
  await db.update(memberships).set({ accountId, heldFor: null }).where(eq(memberships.id, held.id));
}

/** Puts an account on the staff, and returns the membership's id. The practice must be locked. */
export async function takeIn(
  db: Database,
  practiceId: string,
  account: { id: string; email: string },
  { roleId, branchIds }: Post,
  now: Date,
): Promise<string> {
  await assertTakesOn(db, practiceId, 'staff', now);
  await takeOverPost(db, practiceId, account);
  const joined = { roleId, status: 'active', createdAt: now } as const;
  const rows = await db
    .insert(memberships)
    .values({ practiceId, accountId: account.id, ...joined })
    .onConflictDoUpdate({
      target: [memberships.practiceId, memberships.accountId],
      set: joined,
      setWhere: inArray(memberships.status, ['requested', 'removed']),
    })
    .returning();
  if (rows.length === 0) throw conflict('This account is already on the staff of the practice.');
  await setBranches(db, only(rows), branchIds);
  // However they came in: an invitation left open would be a way back after a removal.
  await db
    .delete(staffInvitations)
    .where(
      and(eq(staffInvitations.practiceId, practiceId), eq(staffInvitations.email, account.email)),
    );
  return only(rows).id;
}
