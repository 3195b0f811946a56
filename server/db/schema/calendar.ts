import { and, gt, inArray, sql, type Placeholder, type SQL } from 'drizzle-orm';
import { date, index, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { OPEN_STATUSES, type VisitStatus } from '@core/care/calendar/visit-status';
import { accounts } from './accounts';
import { patients } from './patients';
import { branches, memberships, practices } from './practices';

export const appointments = pgTable(
  'appointments',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    branchId: uuid()
      .notNull()
      .references(() => branches.id),
    providerId: uuid()
      .notNull()
      .references(() => memberships.id),
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    /** On the branch's wall clock, with times as HH:mm. The two instants are derived from these. */
    date: date({ mode: 'string' }).notNull(),
    startTime: text().notNull(),
    endTime: text().notNull(),
    startsAt: timestamp({ withTimezone: true }).notNull(),
    endsAt: timestamp({ withTimezone: true }).notNull(),
    status: text().$type<VisitStatus>().notNull(),
    version: integer().notNull().default(1),
    bookedBy: uuid()
      .notNull()
      .references(() => accounts.id),
    remindedAt: timestamp({ withTimezone: true }),
    createdAt: timestamp({ withTimezone: true }).notNull(),
    updatedAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [
    index().on(table.practiceId, table.date),
    index().on(table.branchId, table.date),
    index().on(table.practiceId, table.startsAt),
    index().on(table.practiceId, table.updatedAt),
    index().on(table.providerId, table.startsAt),
    index().on(table.patientId, table.startsAt),
    index('appointments_attended')
      .on(table.practiceId, table.date, table.patientId)
      .where(sql`status in ('arrived', 'completed')`),
    index('appointments_requested')
      .on(table.practiceId)
      .where(sql`status = 'requested'`),
    index('appointments_awaiting_reminder')
      .on(table.startsAt)
      .where(sql`status = 'booked' and reminded_at is null`),
  ],
);

/** One period of a provider's usual week, on the branch's clock. */
export const workingHours = pgTable(
  'working_hours',
  {
    id: uuid().primaryKey().defaultRandom(),
    providerId: uuid()
      .notNull()
      .references(() => memberships.id),
    branchId: uuid()
      .notNull()
      .references(() => branches.id),
    /** From 1 for Monday to 7 for Sunday. */
    weekday: integer().notNull(),
    startTime: text().notNull(),
    endTime: text().notNull(),
  },
  (table) => [index().on(table.providerId)],
);

/** It holds at every branch, on the clock of each. No reason is kept: all staff can see it. */
export const timeOff = pgTable(
  'time_off',
  {
    id: uuid().primaryKey().defaultRandom(),
    providerId: uuid()
      .notNull()
      .references(() => memberships.id),
    startDate: date({ mode: 'string' }).notNull(),
    startTime: text().notNull(),
    endDate: date({ mode: 'string' }).notNull(),
    endTime: text().notNull(),
  },
  (table) => [index().on(table.providerId, table.endDate)],
);

/** A visit that is still open and has not ended. */
export function isUpcoming(now: Date | Placeholder): SQL {
  return sql`${and(inArray(appointments.status, OPEN_STATUSES), gt(appointments.endsAt, now))}`;
}
