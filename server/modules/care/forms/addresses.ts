import { eq } from 'drizzle-orm';
import { ADULT_AGE, birthdayAt } from '@core/people/proxy';
import { utcDateOf } from '@core/time/calendar-date';
import { only, type Database } from '@server/db/database';
import { proxies } from '@server/db/schema/family';
import { patients } from '@server/db/schema/patients';
import { hasRecipients } from '@server/modules/practice/panel/recipients';
import { isOf, type Asked } from './filler';

/**
 * Where a secret link may be sent: to a child's named guardians, or else to the chart's address.
 * A record that anyone logs in to is filled in that way alone.
 */
export async function addressesWithoutLogin(
  db: Database,
  asked: Asked,
  now: Date,
): Promise<string[]> {
  if (await hasRecipients(db, asked)) return [];
  const { email, birthDate } = only(
    await db.select().from(patients).where(eq(patients.id, asked.patientId)),
  );
  const named = await db.select().from(proxies).where(isOf(proxies, asked));
  const isChild = birthdayAt(birthDate, ADULT_AGE) > utcDateOf(now);
  const guardians = named.filter(({ status }) => isChild && status !== 'ended');
  if (guardians.length > 0) return [...new Set(guardians.map((each) => each.email))];
  // The chart may still have the address of a guardian whose access has ended.
  return email && !named.some((each) => each.email === email) ? [email] : [];
}
