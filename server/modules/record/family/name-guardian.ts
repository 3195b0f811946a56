import { and, eq, ne } from 'drizzle-orm';
import { only, type Database } from '@server/db/database';
import { proxies } from '@server/db/schema/family';
import type { ProxyRow } from '@server/http/proxies';

export type NamedPerson = Pick<ProxyRow, 'name' | 'email' | 'relation'>;

/**
 * Records a parent or guardian on a chart, with no access yet. An address that the practice has named
 * already stays as it is. The record must be locked, or new.
 */
export async function nameGuardian(
  db: Database,
  { patientId, practiceId }: { patientId: string; practiceId: string },
  { name, email, relation }: NamedPerson,
  now: Date,
): Promise<ProxyRow> {
  const [known] = await db
    .select()
    .from(proxies)
    .where(
      and(
        eq(proxies.patientId, patientId),
        eq(proxies.practiceId, practiceId),
        eq(proxies.email, email),
        ne(proxies.status, 'ended'),
      ),
    );
  if (known) return known;
  const row = { patientId, practiceId, name, email, relation, since: now, createdAt: now };
  return only(
    await db
      .insert(proxies)
      .values({ ...row, role: 'guardian', status: 'named' })
      .returning(),
  );
}
