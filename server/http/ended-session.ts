import { and, eq } from 'drizzle-orm';
import type { Database } from '../db/database';
import { accounts, sessions } from '../db/schema/accounts';
import { proxies } from '../db/schema/family';
import { patientAccounts } from '../db/schema/patients';
import { memberships, practices } from '../db/schema/practices';
import { findActingProxies } from './proxies';

/** For the holder of a session that the gate refuses. Undefined when it merely ran out or was logged out. */
export async function whyEnded(db: Database, sessionId: string): Promise<string | undefined> {
  const [row] = await db
    .select({
      kind: sessions.contextKind,
      accountDisabledAt: accounts.disabledAt,
      standing: memberships.status,
      practiceName: practices.name,
      practiceDisabledAt: practices.disabledAt,
      recordId: patientAccounts.patientId,
      contextId: sessions.contextId,
    })
    .from(sessions)
    .innerJoin(accounts, eq(accounts.id, sessions.accountId))
    .leftJoin(memberships, eq(memberships.id, sessions.contextId))
    .leftJoin(practices, eq(practices.id, memberships.practiceId))
    .leftJoin(
      patientAccounts,
      and(
        eq(patientAccounts.accountId, accounts.id),
        eq(patientAccounts.patientId, sessions.contextId),
      ),
    )
    .where(eq(sessions.id, sessionId));
  if (!row) return undefined;
  if (row.accountDisabledAt) return 'This account has been disabled.';
  if (row.practiceDisabledAt)
    return `${row.practiceName} has been disabled by the platform’s operator. You can log in to open a support ticket.`;
  if (row.standing === 'inactive') return `Your access to ${row.practiceName} was deactivated.`;
  if (row.standing === 'removed') return `You were removed from the staff of ${row.practiceName}.`;
  if (row.kind !== 'patient' || row.recordId) return undefined;
  const asProxy = eq(proxies.id, row.contextId);
  if (!(await db.$count(proxies, asProxy)))
    return 'The practice has detached this login from its chart.';
  const [stillActing] = await findActingProxies(db, asProxy, new Date());
  return stillActing ? undefined : 'You no longer have access to the record that you had open.';
}
