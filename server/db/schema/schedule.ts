import { date, index, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { VisitStatus } from '@core/schedule/visit-status';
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
    index().on(table.providerId, table.startsAt),
    index().on(table.patientId, table.startsAt),
  ],
);
