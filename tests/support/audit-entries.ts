import { gt, max } from 'drizzle-orm';
import { auditEntries } from '@server/db/schema/audit';
import { db } from './backend';

export async function entriesDuring(act: () => Promise<unknown>) {
  const [before] = await db.select({ last: max(auditEntries.id) }).from(auditEntries);
  await act();
  const isNew = gt(auditEntries.id, before?.last ?? 0);
  return db.select().from(auditEntries).where(isNew).orderBy(auditEntries.id);
}
