import { and, count, eq, exists, inArray, ne, sql, type SQL } from 'drizzle-orm';
import { offsetOf, toPage, type Page } from '@core/contract/paging';
import { foldForSearch } from '@core/people/name';
import { covers } from '@core/practice/roles/right-rules';
import type { PracticeUser, PracticeUserDetail, StaffQuery } from '@core/practice/staff/contract';
import { contains, inOrder } from '@server/db/conditions';
import { only, type Database } from '@server/db/database';
import { accounts, providerProfiles } from '@server/db/schema/accounts';
import { proxies } from '@server/db/schema/family';
import { patientAccounts } from '@server/db/schema/patients';
import { branches, membershipBranches, memberships, roles } from '@server/db/schema/practices';
import { notFound } from '@server/http/refusal';
import { isId } from '@server/http/target';
import { pictureUrl } from '@server/modules/account/sessions/pictures';
import type { Manager } from '@server/modules/practice/details/change-practice';
import { countFutureVisits } from '@server/modules/practice/details/future-visits';

/** Neither those who have only asked to join nor those who were removed. */
export const isOnStaff = inArray(memberships.status, ['active', 'inactive']);

const { firstName, middleName, lastName, phoneNumber, npi } = providerProfiles;

// The legal name has no accents, so this matches what `foldForSearch` makes of a search.
const SEARCHED = sql`replace(concat_ws(' ', ${firstName}, ${middleName}, ${lastName}, ${accounts.email}, ${phoneNumber}, ${npi}), '''', '')`;

const BY_NAME = sql`lower(${firstName} || ' ' || ${lastName})`;
const SORT_KEYS: Record<StaffQuery['sortBy'], SQL> = {
  name: BY_NAME,
  email: sql`${accounts.email}`,
  role: sql`lower(${roles.name})`,
  status: sql`${memberships.status}`,
  addedDate: sql`${memberships.createdAt}`,
};

const ofAccount = eq(accounts.id, memberships.accountId);
const ofProfile = eq(providerProfiles.accountId, memberships.accountId);
const ofRole = eq(roles.id, memberships.roleId);

interface Slice {
  order: SQL[];
  limit: number;
  offset: number;
}

export async function readStaff(
  db: Database,
  manager: Manager,
  filter?: SQL,
  slice?: Slice,
): Promise<PracticeUser[]> {
  const all = db
    .select({ member: memberships, account: accounts, profile: providerProfiles, role: roles })
    .from(memberships)
    .innerJoin(accounts, ofAccount)
    .innerJoin(providerProfiles, ofProfile)
    .innerJoin(roles, ofRole)
    .where(and(eq(memberships.practiceId, manager.practiceId), isOnStaff, filter))
    .orderBy(...(slice?.order ?? []), BY_NAME, memberships.id);
  const rows = await (slice ? all.limit(slice.limit).offset(slice.offset) : all);
  const places = await db
    .select({ membershipId: membershipBranches.membershipId, id: branches.id, name: branches.name })
    .from(membershipBranches)
    .innerJoin(branches, eq(branches.id, membershipBranches.branchId))
    .where(
      inArray(
        membershipBranches.membershipId,
        rows.map(({ member }) => member.id),
      ),
    )
    .orderBy(branches.createdAt, branches.id);

  return rows.map(({ member, account, profile, role }) => ({
    id: member.id,
    // The post and the profile are saved together here, and the profile also by its holder.
    version: member.version + profile.version - 1,
    accountId: account.id,
    email: account.email,
    name: account.displayName,
    firstName: profile.firstName,
    middleName: profile.middleName,
    lastName: profile.lastName,
    phoneNumber: profile.phoneNumber,
    profileImage: pictureUrl(profile.pictureId),
    role: role.name,
    roleId: role.id,
    npi: profile.npi,
    branches: places
      .filter(({ membershipId }) => membershipId === member.id)
      .map(({ id, name }) => ({ id, name })),
    specialties: profile.specialties,
    status: member.status === 'active' ? 'active' : 'inactive',
    addedDate: member.createdAt.toISOString(),
    mayManage: covers(manager, role),
  }));
}

function hasRole(idOrName: string): SQL {
  return isId(idOrName) ? eq(roles.id, idOrName) : sql`lower(${roles.name}) = lower(${idOrName})`;
}

function worksAt(db: Database, branchId: string): SQL {
  const { membershipId, branchId: atBranch } = membershipBranches;
  return exists(
    db
      .select()
      .from(membershipBranches)
      .where(and(eq(membershipId, memberships.id), eq(atBranch, branchId))),
  );
}

export async function queryStaff(
  db: Database,
  manager: Manager,
  query: StaffQuery,
): Promise<Page<PracticeUser>> {
  const words = foldForSearch(query.search ?? '')
    .split(/[\s,]+/)
    .map((word) => (/^[\d()+.-]+$/.test(word) ? word.replace(/\D/g, '') : word));
  const filter = and(
    ...words.map((word) => contains(SEARCHED, word)),
    query.role ? hasRole(query.role) : undefined,
    query.status ? eq(memberships.status, query.status) : undefined,
    query.branchId ? worksAt(db, query.branchId) : undefined,
  );
  const found = await readStaff(db, manager, filter, {
    order: inOrder(query.sortOrder, SORT_KEYS[query.sortBy]),
    limit: query.pageSize,
    offset: offsetOf(query),
  });
  const { total } = only(
    await db
      .select({ total: count() })
      .from(memberships)
      .innerJoin(accounts, ofAccount)
      .innerJoin(providerProfiles, ofProfile)
      .innerJoin(roles, ofRole)
      .where(and(eq(memberships.practiceId, manager.practiceId), isOnStaff, filter)),
  );
  return toPage(found, total, query);
}

/** An account has one name and profile, wherever it is used. */
async function isUsedElsewhere(db: Database, { id, accountId }: PracticeUser): Promise<boolean> {
  const uses = [
    await db.$count(
      memberships,
      and(eq(memberships.accountId, accountId), ne(memberships.id, id), isOnStaff),
    ),
    await db.$count(patientAccounts, eq(patientAccounts.accountId, accountId)),
    await db.$count(proxies, and(eq(proxies.accountId, accountId), eq(proxies.status, 'active'))),
    await db.$count(accounts, and(eq(accounts.id, accountId), eq(accounts.isOperator, true))),
  ];
  return uses.some((found) => found > 0);
}

export async function readStaffMember(
  db: Database,
  manager: Manager,
  id: string,
  now: Date,
): Promise<PracticeUserDetail> {
  const [user] = await readStaff(db, manager, eq(memberships.id, id));
  if (!user) throw notFound();
  const isSelf = user.accountId === manager.caller.accountId;
  return {
    ...user,
    futureVisits: await countFutureVisits(db, { providerId: id }, now),
    mayEditDetails: user.mayManage && (isSelf || !(await isUsedElsewhere(db, user))),
  };
}
