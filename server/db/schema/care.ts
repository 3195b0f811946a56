import { sql } from 'drizzle-orm';
import {
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  timestamp,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Plan } from '@core/care/plans/contract';
import type { PlanContent } from '@core/care/plans/plan';
import type { TemplateBody } from '@core/care/plans/template-contract';
import { accounts } from './accounts';
import { appointments } from './calendar';
import { patients } from './patients';
import { practices } from './practices';

/** On what a practice writes about a patient, and owns. */
export const written = {
  id: uuid().primaryKey().defaultRandom(),
  practiceId: uuid()
    .notNull()
    .references(() => practices.id),
  patientId: uuid()
    .notNull()
    .references(() => patients.id),
  version: integer().notNull(),
  /** Who started it, until someone signs or publishes it. */
  authorId: uuid()
    .notNull()
    .references(() => accounts.id),
  authorName: text().notNull(),
  createdAt: timestamp({ withTimezone: true }).notNull(),
};

export const notes = pgTable(
  'notes',
  {
    ...written,
    date: date({ mode: 'string' }).notNull(),
    /** The booked visit that it was opened from. */
    appointmentId: uuid().references(() => appointments.id),
    subjective: text().notNull(),
    objective: text().notNull(),
    assessment: text().notNull(),
    plan: text().notNull(),
    signedAt: timestamp({ withTimezone: true }),
    isShared: boolean().notNull().default(false),
    isKeptFromGuardians: boolean().notNull().default(false),
    /** From another system. Its author is known only by name, and `authorId` is who imported it. */
    isImported: boolean().notNull().default(false),
    discardedAt: timestamp({ withTimezone: true }),
  },
  (table) => [
    index().on(table.patientId, table.date),
    index('unsigned_notes')
      .on(table.practiceId)
      .where(sql`signed_at is null`),
  ],
);

export const noteAddenda = pgTable(
  'note_addenda',
  {
    id: uuid().primaryKey().defaultRandom(),
    noteId: uuid()
      .notNull()
      .references(() => notes.id),
    position: integer().notNull(),
    text: text().notNull(),
    authorId: uuid()
      .notNull()
      .references(() => accounts.id),
    authorName: text().notNull(),
    createdAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [uniqueIndex().on(table.noteId, table.position)],
);

export const carePlans = pgTable(
  'care_plans',
  {
    ...written,
    status: text().$type<Plan['status'] | 'discarded'>().notNull(),
    content: jsonb().$type<PlanContent>().notNull(),
    publishedAt: timestamp({ withTimezone: true }),
  },
  (table) => [
    index().on(table.patientId),
    index('current_care_plans')
      .on(table.practiceId)
      .where(sql`status = 'current'`),
  ],
);

/** Made when a plan is published. */
export const plannedLabs = pgTable(
  'planned_labs',
  {
    id: uuid().primaryKey().defaultRandom(),
    planId: uuid()
      .notNull()
      .references(() => carePlans.id),
    name: text().notNull(),
    dueOn: date({ mode: 'string' }).notNull(),
    /** A result from this day on counts as the test. */
    countsFrom: date({ mode: 'string' }).notNull(),
    markedDoneOn: date({ mode: 'string' }),
  },
  (table) => [index().on(table.planId)],
);

export const templates = pgTable(
  'templates',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    body: jsonb().$type<TemplateBody>().notNull(),
    updatedAt: timestamp({ withTimezone: true }).notNull(),
    version: integer().notNull().default(1),
  },
  (table) => [index().on(table.practiceId)],
);
