import type { Endpoint } from '@core/contract/endpoint';
import type { Database } from '../db/database';
import { auditEntries } from '../db/schema/operations';

export type AuditEntry = Omit<typeof auditEntries.$inferInsert, 'id'>;

export async function writeAudit(db: Database, entry: AuditEntry): Promise<void> {
  await db.insert(auditEntries).values(entry);
}

/** Reading one's own name and rights is routine, and would bury the entries that matter. */
export function isRoutine({ access, method }: Endpoint): boolean {
  return access.kind === 'session' && method === 'GET';
}
