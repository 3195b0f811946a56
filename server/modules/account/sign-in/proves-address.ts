import { and, eq, gt, sql } from 'drizzle-orm';
import type { Database } from '@server/db/database';
import { proxies } from '@server/db/schema/family';
import { invitations } from '@server/db/schema/patients';
import { staffInvitations } from '@server/db/schema/practices';
import { hashToken } from './invitation-token';

/** A token is only ever emailed, so whoever holds one reads that address's mail. */
export async function provesAddress(
  db: Database,
  { token, email }: { token: string | undefined; email: string },
  now: Date,
): Promise<boolean> {
  if (!token) return false;
  for (const table of [invitations, staffInvitations, proxies]) {
    const isLive = and(
      eq(table.tokenHash, hashToken(token)),
      eq(table.email, email),
      gt(table.expiresAt, now),
      'status' in table ? sql`${table.status} in ('open', 'invited')` : undefined,
    );
    if (await db.$count(table, isLive)) return true;
  }
  return false;
}
