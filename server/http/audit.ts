import type { Endpoint } from '@core/contract/endpoint';
import type { Database } from '../db/database';
import { auditEntries } from '../db/schema/operations';
import { practiceOf, type Caller } from './scope';

export type AuditEntry = Omit<typeof auditEntries.$inferInsert, 'id'>;

export async function writeAudit(db: Database, entry: AuditEntry): Promise<void> {
  await db.insert(auditEntries).values(entry);
}

/** What a key does is not put down to the person who issued it. */
export function actorOf(
  caller: Caller,
): Pick<AuditEntry, 'accountId' | 'sessionId' | 'apiKeyId' | 'practiceId'> {
  const { accountId, sessionId, context } = caller;
  const who = context.kind === 'api-key' ? { apiKeyId: context.id } : { accountId, sessionId };
  return { ...who, practiceId: practiceOf(caller) };
}

/** The gate logs a call across records once. Each patient whose data it showed gets an entry too. */
export async function auditShown(
  {
    db,
    scope,
    now,
    address,
  }: { db: Database; scope: { caller: Caller }; now: Date; address: string | null },
  { action, part }: Pick<AuditEntry, 'action' | 'part'>,
  shown: readonly { patientId: string }[],
): Promise<void> {
  const entry = {
    ...actorOf(scope.caller),
    at: now,
    action,
    part,
    address,
    outcome: 'allowed' as const,
  };
  const patientIds = [...new Set(shown.map(({ patientId }) => patientId))];
  if (patientIds.length > 0)
    await db.insert(auditEntries).values(patientIds.map((patientId) => ({ ...entry, patientId })));
}

/** Reading one's own name and rights is routine, and would bury the entries that matter. */
export function isRoutine({ access, method }: Endpoint): boolean {
  return access.kind === 'session' && (method === 'GET' || access.isUpkeep === true);
}
