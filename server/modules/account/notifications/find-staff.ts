import { and, eq, isNull, sql } from 'drizzle-orm';
import type { Right } from '@core/contract/rights';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { accounts } from '@server/db/schema/accounts';
import { memberships, roles } from '@server/db/schema/practices';

interface Member {
  /** The membership's id. */
  id: string;
  accountId: string;
  name: string;
  email: string;
  rights: Right[];
}

const selectStaff = prepared(
  (db, { practiceId, right }: Given<{ practiceId: string; right: Right | null }>) =>
    db
      .select({
        id: memberships.id,
        accountId: accounts.id,
        name: accounts.displayName,
        email: accounts.email,
        rights: roles.rights,
      })
      .from(memberships)
      .innerJoin(accounts, eq(accounts.id, memberships.accountId))
      .innerJoin(roles, eq(roles.id, memberships.roleId))
      .where(
        and(
          eq(memberships.practiceId, practiceId),
          eq(memberships.status, 'active'),
          isNull(accounts.disabledAt),
          right ? sql`${right} = any(${roles.rights})` : undefined,
        ),
      )
      .orderBy(accounts.displayName),
);

/** Those at a practice who can log in and have the right, if one is named, by name. */
export function findStaffWith(
  db: Database,
  practiceId: string,
  right: Right | null,
): Promise<Member[]> {
  return selectStaff(db, { practiceId, right });
}
