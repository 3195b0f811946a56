import { and, eq, ne } from 'drizzle-orm';
import type { Database } from '@server/db/database';
import { appointments } from '@server/db/schema/calendar';
import { proxies } from '@server/db/schema/family';
import { addresseesOf } from '@server/modules/practice/panel/addressees';
import { guardiansAt } from '@server/modules/record/family/end-access';
import type { Joining } from '@server/modules/record/kind/kind';

/**
 * The addresses that booked the chart's visits online, and that the kept record does not know. Anyone
 * can type a patient's name and birth date, so these prove nothing about who is behind them.
 */
export async function findUnprovenEmails(
  db: Database,
  { patientId, practiceId }: Joining['chart'],
  record: { id: string; firstName: string; email: string | null },
  now: Date,
): Promise<string[]> {
  const bookers = await db
    .selectDistinct({ email: appointments.bookerEmail })
    .from(appointments)
    .where(eq(appointments.patientId, patientId));
  const guardians = await db
    .select({ email: proxies.email })
    .from(proxies)
    .where(and(guardiansAt({ patientId: record.id, practiceId }), ne(proxies.status, 'ended')));
  const known = [...guardians, ...(await addresseesOf(db, record, practiceId, now))];
  return bookers.flatMap(({ email }) =>
    email && !known.some((each) => each.email === email) ? email : [],
  );
}
