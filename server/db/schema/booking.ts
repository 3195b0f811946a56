import { sql } from 'drizzle-orm';
import { date, index, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { PartOfDay } from '@core/care/booking/waiting';
import { accounts } from './accounts';
import { appointments, heldTimes, visitTypes } from './calendar';
import { patients } from './patients';
import { branches, memberships, practices } from './practices';

/** A place on the waiting list. Any type, provider or branch will do where none is named. */
export const waits = pgTable(
  'waits',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    visitTypeId: uuid().references(() => visitTypes.id),
    providerId: uuid().references(() => memberships.id),
    branchId: uuid().references(() => branches.id),
    partOfDay: text().$type<PartOfDay>().notNull(),
    lastDate: date({ mode: 'string' }).notNull(),
    /** The visit that an earlier time would replace, or once `booked` the visit that came of the wait. */
    appointmentId: uuid().references(() => appointments.id),
    /** The time that is on offer, for as long as it is held. */
    heldTimeId: uuid().references(() => heldTimes.id, { onDelete: 'set null' }),
    status: text().$type<'waiting' | 'booked' | 'removed'>().notNull(),
    addedBy: uuid()
      .notNull()
      .references(() => accounts.id),
    createdAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [
    index().on(table.patientId),
    index('waits_with_an_offer')
      .on(table.heldTimeId)
      .where(sql`held_time_id is not null`),
    index('open_waits')
      .on(table.practiceId, table.createdAt)
      .where(sql`status = 'waiting'`),
  ],
);
