import { and, eq, gt, isNull, lte, sql, type Column, type SQL } from 'drizzle-orm';
import { MOST_NOTICE_HOURS, REMINDER_HOURS } from '@core/care/calendar/rules';
import { appointments } from '@server/db/schema/calendar';
import { practices } from '@server/db/schema/practices';
import type { Backend } from '@server/http/route';
import { readVisit } from './read-visits';
import { mailPatient } from './visit-mail';

function horizonOf(now: Date, noticeHours = 0): Date {
  return new Date(now.getTime() + (REMINDER_HOURS + noticeHours) * 3_600_000);
}

export function isReminderDue(
  visit: { practiceId: string | Column; startsAt: Date | Column },
  now: Date,
): SQL {
  const notice = sql`(select ${practices.noticeHours} from ${practices} where ${practices.id} = ${visit.practiceId})`;
  const startsAt = visit.startsAt instanceof Date ? visit.startsAt.toISOString() : visit.startsAt;
  return sql`${startsAt}::timestamptz <= ${horizonOf(now).toISOString()}::timestamptz + make_interval(hours => ${notice})`;
}

/** The mark and the mail are one transaction, and other processes skip the locked row. */
function queueNext(backend: Backend, now: Date): Promise<boolean> {
  return backend.db.transaction(async (db) => {
    const [due] = await db
      .select({ id: appointments.id })
      .from(appointments)
      .where(
        and(
          eq(appointments.status, 'booked'),
          isNull(appointments.remindedAt),
          gt(appointments.startsAt, now),
          lte(appointments.startsAt, horizonOf(now, MOST_NOTICE_HOURS)),
          isReminderDue(appointments, now),
        ),
      )
      .limit(1)
      .for('no key update', { skipLocked: true });
    if (!due) return false;

    await db.update(appointments).set({ remindedAt: now }).where(eq(appointments.id, due.id));
    const full = await readVisit(db, due.id);
    if (!full.practice.disabledAt) await mailPatient({ ...backend, db }, 'reminder', full, now);
    return true;
  });
}

export async function queueReminders(backend: Backend, now: Date): Promise<void> {
  while (await queueNext(backend, now));
}
