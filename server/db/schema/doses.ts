import { isNull } from 'drizzle-orm';
import { date, pgTable, index, text, timestamp, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { DoseStatus } from '@core/record/doses/contract';
import { accounts } from './accounts';
import { authorship } from './authorship';
import { medications } from './intake';
import { patients } from './patients';

/** A mark that is changed or taken back stays, as entered in error. */
export const doseLogs = pgTable(
  'dose_logs',
  {
    id: uuid().primaryKey().defaultRandom(),
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    medicationId: uuid()
      .notNull()
      .references(() => medications.id),
    /** The patient's own day. */
    date: date({ mode: 'string' }).notNull(),
    slot: text().notNull(),
    status: text().$type<DoseStatus>().notNull(),
    ...authorship,
    createdAt: timestamp({ withTimezone: true }).notNull(),
    enteredInErrorAt: timestamp({ withTimezone: true }),
  },
  (table) => [
    index().on(table.patientId, table.date),
    uniqueIndex('dose_logs_one_mark')
      .on(table.medicationId, table.date, table.slot, table.patientId)
      .where(isNull(table.enteredInErrorAt)),
  ],
);

/** A login's choice, like its preferences, and no part of the record. */
export const dailyReminders = pgTable(
  'daily_reminders',
  {
    id: uuid().primaryKey().defaultRandom(),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    /** HH:mm, in whichever zone the patient is then. */
    time: text().notNull(),
    /** The last of the patient's days that needs no reminder at this time any more. */
    doneOn: date({ mode: 'string' }).notNull(),
  },
  (table) => [uniqueIndex().on(table.accountId, table.time), index().on(table.time)],
);
