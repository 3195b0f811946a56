import { and, gt, inArray, sql, type Placeholder, type SQL } from 'drizzle-orm';
import {
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Applicant } from '@core/care/booking/rules';
import { OPEN_STATUSES, type VisitStatus } from '@core/care/calendar/visit-status';
import type { Bookers, VisitColour } from '@core/care/calendar/visit-type';
import { accounts } from './accounts';
import { patients } from './patients';
import { branches, memberships, practices } from './practices';

export const visitTypes = pgTable(
  'visit_types',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    name: text().notNull(),
    minutes: integer().notNull(),
    bufferMinutes: integer().notNull(),
    colour: text().$type<VisitColour>().notNull(),
    priceCents: integer(),
    isVideo: boolean().notNull(),
    providerIds: uuid().array().notNull(),
    branchIds: uuid().array().notNull(),
    bookedBy: text().$type<Bookers>().notNull(),
    formIds: uuid().array().notNull(),
    isRetired: boolean().notNull(),
    version: integer().notNull().default(1),
  },
  (table) => [index().on(table.practiceId)],
);

const providerAtBranch = {
  practiceId: uuid()
    .notNull()
    .references(() => practices.id),
  branchId: uuid()
    .notNull()
    .references(() => branches.id),
  providerId: uuid()
    .notNull()
    .references(() => memberships.id),
};

/** On the branch's wall clock, with times as HH:mm. The two instants are derived from these. */
const times = {
  date: date({ mode: 'string' }).notNull(),
  startTime: text().notNull(),
  endTime: text().notNull(),
  startsAt: timestamp({ withTimezone: true }).notNull(),
  endsAt: timestamp({ withTimezone: true }).notNull(),
};

/** As the visit's type had them when it was booked. */
const terms = {
  visitTypeId: uuid().references(() => visitTypes.id),
  bufferMinutes: integer().notNull().default(0),
  priceCents: integer(),
  isVideo: boolean().notNull().default(false),
};

export const appointments = pgTable(
  'appointments',
  {
    id: uuid().primaryKey().defaultRandom(),
    ...providerAtBranch,
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    ...times,
    status: text().$type<VisitStatus>().notNull(),
    version: integer().notNull().default(1),
    /** Null when it was booked through an emailed link. */
    bookedBy: uuid().references(() => accounts.id),
    ...terms,
    seriesId: uuid(),
    /** The booking on the public page that made this visit and its chart, and the address that confirmed it. */
    onlineBookingId: uuid(),
    bookerEmail: text(),
    /** The chart that this booking made may be a second one of somebody, and nobody has looked yet. */
    awaitsMatch: boolean().notNull().default(false),
    cancelledAt: timestamp({ withTimezone: true }),
    /** Null when it was cancelled through an emailed link. */
    cancelledBy: uuid().references(() => accounts.id),
    /** As it was then. A patient's later name must not reach a practice that they have left. */
    cancelledByName: text(),
    /** Whose wish it was. Staff may cancel at the patient's. */
    cancelledFor: text().$type<'patient' | 'practice'>(),
    /** The patient gave less notice than the practice asked for at that time. */
    isCancelledLate: boolean().notNull().default(false),
    /** It was over before it was imported, so nothing is left to do about it or to bill. */
    isImportedPast: boolean().notNull().default(false),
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
      .on(table.practiceId, table.patientId, table.date)
      .where(sql`status in ('arrived', 'completed')`),
    index('appointments_in_series')
      .on(table.seriesId)
      .where(sql`series_id is not null`),
    index('appointments_booked_online')
      .on(table.onlineBookingId)
      .where(sql`online_booking_id is not null`),
    index('appointments_awaiting_match')
      .on(table.practiceId)
      .where(sql`awaits_match`),
    index('appointments_requested')
      .on(table.practiceId)
      .where(sql`status = 'requested'`),
    index('appointments_awaiting_reminder')
      .on(table.startsAt)
      .where(sql`status = 'booked' and reminded_at is null`),
  ],
);

/** A time that is kept for a visitor until the emailed link is followed, or for someone on the waiting list. */
export const heldTimes = pgTable(
  'held_times',
  {
    id: uuid().primaryKey().defaultRandom(),
    ...providerAtBranch,
    ...times,
    ...terms,
    expiresAt: timestamp({ withTimezone: true }).notNull(),
    onlineBookingId: uuid(),
    applicant: jsonb().$type<Applicant>(),
  },
  (table) => [index().on(table.providerId), index().on(table.onlineBookingId)],
);

/** A time that a visit gave up, until the waiting list has been through. */
export const freedTimes = pgTable(
  'freed_times',
  {
    id: uuid().primaryKey().defaultRandom(),
    ...providerAtBranch,
    ...times,
    /** The places on the list that have had their offer. */
    offeredTo: uuid().array().notNull().default([]),
    /** Whoever gave it up is not offered it. */
    appointmentId: uuid().notNull(),
    dueAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index().on(table.dueAt)],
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
