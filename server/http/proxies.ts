import { and, eq, isNotNull, isNull, ne, or, sql, type SQL } from 'drizzle-orm';
import { birthdayAt } from '@core/people/proxy';
import type { CalendarDate } from '@core/time/calendar-date';
import { wallClockAt } from '@core/time/wall-clock';
import type { Database } from '../db/database';
import { accounts } from '../db/schema/accounts';
import { proxies } from '../db/schema/family';
import { careLinks, patients } from '../db/schema/patients';
import { branches, practices } from '../db/schema/practices';

// The rule of who may act for a patient. The gate asks it on each request, and so does all mail.

export type ProxyRow = typeof proxies.$inferSelect;

export interface ProxyStanding {
  proxy: ProxyRow;
  patient: typeof patients.$inferSelect;
  /** Their login's address, or else the one that was named. */
  email: string;
  practiceName: string | null;
  /** For a guardian, the first day without access, and the practice's day today. */
  term: { endsOn: CalendarDate; today: CalendarDate } | null;
  isOutgrown: boolean;
  /** The record is closed, or the practice does not see all of it and so cannot show it to anyone. */
  isPaused: boolean;
}

/** Someone who was removed without ever having had access was a slip, and is no history. */
export const isOnRecord = or(ne(proxies.status, 'ended'), isNotNull(proxies.accountId));

const zoneOfPractice = sql<string>`coalesce((
  select b.time_zone from ${branches} b where b.practice_id = practices.id order by b.created_at, b.id limit 1
), 'UTC')`;

export async function findProxies(
  db: Database,
  where: SQL | undefined,
  now: Date,
): Promise<ProxyStanding[]> {
  const rows = await db
    .select({
      proxy: proxies,
      patient: patients,
      loginEmail: accounts.email,
      practiceName: practices.name,
      age: practices.guardianAge,
      timeZone: zoneOfPractice,
      withheld: careLinks.withheld,
    })
    .from(proxies)
    .innerJoin(patients, eq(patients.id, proxies.patientId))
    .leftJoin(accounts, eq(accounts.id, proxies.accountId))
    .leftJoin(practices, eq(practices.id, proxies.practiceId))
    .leftJoin(
      careLinks,
      and(
        eq(careLinks.practiceId, proxies.practiceId),
        eq(careLinks.patientId, proxies.patientId),
        eq(careLinks.status, 'active'),
        isNull(practices.disabledAt),
      ),
    )
    .where(where)
    .orderBy(proxies.createdAt, proxies.name, proxies.id);
  return rows.map(({ proxy, patient, loginEmail, practiceName, age, timeZone, withheld }) => {
    const term =
      age === null
        ? null
        : { endsOn: birthdayAt(patient.birthDate, age), today: wallClockAt(now, timeZone).date };
    const isClosed = patient.deletedAt !== null || patient.joinedTo !== null;
    return {
      proxy,
      patient,
      email: loginEmail ?? proxy.email,
      practiceName,
      term,
      isOutgrown: term !== null && term.today >= term.endsOn,
      isPaused: isClosed || (proxy.role === 'guardian' && withheld?.length !== 0),
    };
  });
}

/** Those that open the record at this moment. */
export async function findActingProxies(
  db: Database,
  where: SQL | undefined,
  now: Date,
): Promise<ProxyStanding[]> {
  const active = await findProxies(db, and(where, eq(proxies.status, 'active')), now);
  return active.filter(({ isOutgrown, isPaused }) => !isOutgrown && !isPaused);
}
