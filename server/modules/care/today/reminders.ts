import { and, eq, gt, inArray, isNull, lt, lte, notInArray, sql } from 'drizzle-orm';
import type { Reminders } from '@core/care/today/contract';
import { addDays, type CalendarDate } from '@core/time/calendar-date';
import { wallClockAt, type ClockTime } from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { dailyReminders } from '@server/db/schema/doses';
import { patientAccounts, patients } from '@server/db/schema/patients';
import { preferences } from '@server/db/schema/preferences';
import type { Backend } from '@server/http/route';
import type { RecordScope } from '@server/http/scope';
import { patientTimeZone } from '@server/modules/account/preferences/patient-time-zone';
import { queueMail } from '@server/services/mail/outbox';

/** After an outage, a reminder that is later than this could lead to a second dose, and is dropped. */
const LATEST_MS = 90 * 60_000;
const AT_ONCE = 100;

const { accountId, time, doneOn } = dailyReminders;

export async function readReminders(db: Database, scope: RecordScope): Promise<Reminders> {
  const rows = await db
    .select({ time })
    .from(dailyReminders)
    .where(eq(accountId, scope.caller.accountId))
    .orderBy(time);
  const timeZone = await patientTimeZone(db, scope.patientId);
  return { times: rows.map((row) => row.time), timeZone };
}

/** The record must be locked. A time that has passed today starts tomorrow. */
export async function saveReminders(
  db: Database,
  { caller, patientId }: RecordScope,
  times: ClockTime[],
  now: Date,
): Promise<void> {
  await db
    .delete(dailyReminders)
    .where(and(eq(accountId, caller.accountId), notInArray(time, times)));
  if (times.length === 0) return;
  const timeZone = await patientTimeZone(db, patientId);
  const clock = wallClockAt(now, timeZone);
  const rows = times.map((each) => ({
    accountId: caller.accountId,
    time: each,
    doneOn: each <= clock.time ? clock.date : addDays(clock.date, -1),
  }));
  await db.insert(dailyReminders).values(rows).onConflictDoNothing();
  // The job reads the zone from the preferences, which a login that only calls the API does not have.
  await db
    .insert(preferences)
    .values({ accountId: caller.accountId, deviceTimeZone: timeZone })
    .onConflictDoUpdate({
      target: preferences.accountId,
      set: { deviceTimeZone: sql`coalesce(${preferences.deviceTimeZone}, ${timeZone})` },
    });
}

const zone = sql<string>`coalesce(${preferences.timeZone}, ${preferences.deviceTimeZone})`;

/** The times of one day in one zone, after `after` and up to `until`. */
interface Window {
  timeZone: string;
  date: CalendarDate;
  after: ClockTime;
  until: ClockTime;
}

/** The mark and the mail are one transaction, and other servers skip the locked rows. */
function queueSome({ db: outer, services }: Backend, window: Window, now: Date): Promise<boolean> {
  return outer.transaction(async (db) => {
    const due = await db
      .select({ id: dailyReminders.id, to: accounts.email })
      .from(dailyReminders)
      .innerJoin(preferences, eq(preferences.accountId, accountId))
      .innerJoin(accounts, eq(accounts.id, accountId))
      .innerJoin(patientAccounts, eq(patientAccounts.accountId, accountId))
      .innerJoin(patients, eq(patients.id, patientAccounts.patientId))
      .where(
        and(
          eq(zone, window.timeZone),
          gt(time, window.after),
          lte(time, window.until),
          lt(doneOn, window.date),
          isNull(accounts.disabledAt),
          isNull(patients.deletedAt),
        ),
      )
      .limit(AT_ONCE)
      .for('no key update', { of: dailyReminders, skipLocked: true });
    if (due.length === 0) return false;

    const ids = due.map(({ id }) => id);
    await db
      .update(dailyReminders)
      .set({ doneOn: window.date })
      .where(inArray(dailyReminders.id, ids));
    const mail = {
      subject: 'Your reminder from Throughline',
      paragraphs: [
        'This is the reminder that you asked for. Log in to Throughline to see your day.',
        `To change or stop these emails, go to ${services.publicUrl}/reminders`,
      ],
      link: { label: 'Open Throughline', url: `${services.publicUrl}/` },
    };
    for (const to of new Set(due.map((row) => row.to))) await queueMail(db, { ...mail, to }, now);
    return true;
  });
}

/** Zones are worked out here, since the database may not know a zone by the name that a browser gave. */
export async function queueDailyReminders(backend: Backend, now: Date): Promise<void> {
  const zones = await backend.db
    .selectDistinct({ timeZone: zone })
    .from(dailyReminders)
    .innerJoin(preferences, eq(preferences.accountId, accountId));
  for (const { timeZone } of zones) {
    const from = wallClockAt(new Date(now.getTime() - LATEST_MS), timeZone);
    const to = wallClockAt(now, timeZone);
    const windows =
      from.date === to.date
        ? [{ date: to.date, after: from.time, until: to.time }]
        : [
            { date: from.date, after: from.time, until: '23:59' },
            { date: to.date, after: '', until: to.time },
          ];
    for (const window of windows) while (await queueSome(backend, { ...window, timeZone }, now));
  }
}
