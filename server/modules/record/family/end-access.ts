import { and, eq, inArray, ne, type SQL } from 'drizzle-orm';
import type { Database } from '@server/db/database';
import { proxies } from '@server/db/schema/family';
import { formDrafts } from '@server/db/schema/form-drafts';
import { notifications } from '@server/db/schema/notifications';
import { findProxies, type ProxyStanding } from '@server/http/proxies';
import { queueMail } from '@server/services/mail/outbox';

/**
 * Ends the access, and cancels any invitation to it. `named` leaves the person on the chart, to be
 * granted access again. Whoever had access is told that, and never why, unless `why` is given.
 */
export async function endAccess(
  db: Database,
  which: SQL | undefined,
  { as = 'ended', why }: { as?: 'ended' | 'named'; why?: string },
  now: Date,
): Promise<ProxyStanding[]> {
  const standing = and(which, ne(proxies.status, 'ended'));
  await db.select({ id: proxies.id }).from(proxies).where(standing).for('no key update');
  const ending = await findProxies(db, standing, now);
  if (ending.length === 0) return [];

  const ids = ending.map(({ proxy }) => proxy.id);
  await db
    .update(proxies)
    .set({ status: as, tokenHash: null, expiresAt: null, since: now })
    .where(and(inArray(proxies.id, ids), ne(proxies.status, as)));
  await db.delete(notifications).where(inArray(notifications.contextId, ids));
  await db.delete(formDrafts).where(inArray(formDrafts.contextId, ids));
  for (const { proxy, email, patient, practiceName } of ending) {
    if (proxy.status !== 'active') continue;
    const subject = `Your access to ${patient.firstName}’s record has ended`;
    const advice = why ?? `If this is a mistake, ask ${practiceName ?? patient.firstName}.`;
    await queueMail(
      db,
      { to: email, subject, paragraphs: [`${subject}.`, advice], link: null },
      now,
    );
  }
  return ending;
}

export function guardiansAt(chart: { patientId: string; practiceId: string }): SQL | undefined {
  return and(eq(proxies.patientId, chart.patientId), eq(proxies.practiceId, chart.practiceId));
}
