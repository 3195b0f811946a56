import { and, desc, eq, inArray, isNotNull, isNull, ne, or, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { offsetOf, toPage, type Page } from '@core/contract/paging';
import type {
  PlatformPractice,
  PlatformQuery,
  PlatformUser,
} from '@core/operator/console/contract';
import { PROXY_ROLES } from '@core/people/proxy';
import { contains } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { accounts, NO_LOGIN } from '@server/db/schema/accounts';
import { proxies } from '@server/db/schema/family';
import { careLinks, patientAccounts } from '@server/db/schema/patients';
import { memberships, practices, roles } from '@server/db/schema/practices';

/** Until its email is verified, an account is only what someone typed. */
export const isUser = and(isNull(accounts.pendingRegistration), ne(accounts.issuer, NO_LOGIN));

function matching(
  { search, status }: PlatformQuery,
  disabledAt: PgColumn,
  searched: PgColumn[],
): SQL | undefined {
  const words = search?.split(/\s+/) ?? [];
  return and(
    status && (status === 'disabled' ? isNotNull(disabledAt) : isNull(disabledAt)),
    ...words.map((word) => or(...searched.map((column) => contains(column, word)))),
  );
}

export async function listUsers(db: Database, query: PlatformQuery): Promise<Page<PlatformUser>> {
  const which = and(
    isUser,
    matching(query, accounts.disabledAt, [accounts.displayName, accounts.email]),
  );
  const rows = await db
    .select()
    .from(accounts)
    .where(which)
    .orderBy(desc(accounts.createdAt), accounts.id)
    .limit(query.pageSize)
    .offset(offsetOf(query));
  const ids = rows.map(({ id }) => id);
  const jobs = await db
    .select({ accountId: memberships.accountId, role: roles.name, practice: practices.name })
    .from(memberships)
    .innerJoin(roles, eq(roles.id, memberships.roleId))
    .innerJoin(practices, eq(practices.id, memberships.practiceId))
    .where(and(inArray(memberships.accountId, ids), eq(memberships.status, 'active')))
    .orderBy(memberships.createdAt);
  const records = await db
    .select()
    .from(patientAccounts)
    .where(inArray(patientAccounts.accountId, ids));
  const acting = await db
    .selectDistinct({ accountId: proxies.accountId, role: proxies.role })
    .from(proxies)
    .where(and(inArray(proxies.accountId, ids), eq(proxies.status, 'active')));

  const users = rows.map(({ id, displayName, email, isOperator, createdAt, disabledAt }) => ({
    id,
    name: displayName,
    email,
    roles: [
      ...(isOperator ? ['Operator'] : []),
      ...jobs.filter((job) => job.accountId === id).map((job) => `${job.role}, ${job.practice}`),
      ...(records.some(({ accountId }) => accountId === id) ? ['Patient'] : []),
      ...acting.filter(({ accountId }) => accountId === id).map(({ role }) => PROXY_ROLES[role]),
    ],
    createdAt: createdAt.toISOString(),
    disabledAt: disabledAt?.toISOString() ?? null,
  }));
  return toPage(users, await db.$count(accounts, which), query);
}

export async function listPractices(
  db: Database,
  query: PlatformQuery,
): Promise<Page<PlatformPractice>> {
  const searched = [practices.name, practices.email, practices.code];
  const which = matching(query, practices.disabledAt, searched);
  const rows = await db
    .select({
      practice: practices,
      staffCount: db.$count(
        memberships,
        and(eq(memberships.practiceId, practices.id), eq(memberships.status, 'active')),
      ),
      patientCount: db.$count(
        careLinks,
        and(eq(careLinks.practiceId, practices.id), eq(careLinks.status, 'active')),
      ),
    })
    .from(practices)
    .where(which)
    .orderBy(desc(practices.createdAt), practices.id)
    .limit(query.pageSize)
    .offset(offsetOf(query));
  const listed = rows.map(({ practice, ...counts }) => ({
    tenantId: practice.id,
    practiceId: practice.code,
    name: practice.name,
    email: practice.email,
    ...counts,
    createdAt: practice.createdAt.toISOString(),
    disabledAt: practice.disabledAt?.toISOString() ?? null,
  }));
  return toPage(listed, await db.$count(practices, which), query);
}
