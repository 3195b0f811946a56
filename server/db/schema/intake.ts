import {
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  timestamp,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import type { SectionKey } from '@core/contract/parts';
import type { DosePeriod, MedicationFacts } from '@core/record/intake/medications/medication';
import type { Answers } from '@core/record/intake/section';
import { accounts } from './accounts';
import { authorship } from './authorship';
import { patients } from './patients';
import { practices } from './practices';

/** Points at a section's latest revision. */
export const sections = pgTable(
  'sections',
  {
    id: uuid().primaryKey().defaultRandom(),
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    key: text().$type<SectionKey>().notNull(),
    version: integer().notNull(),
  },
  (table) => [unique().on(table.patientId, table.key)],
);

/** Only ever added to. */
export const sectionRevisions = pgTable(
  'section_revisions',
  {
    sectionId: uuid()
      .notNull()
      .references(() => sections.id),
    version: integer().notNull(),
    /** Nothing reads it. It is filled in only because the column has no default. */
    schemaVersion: integer()
      .notNull()
      .$default(() => 1),
    answers: jsonb().$type<Answers>().notNull(),
    isOnboarding: boolean().notNull(),
    ...authorship,
    savedAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.sectionId, table.version] }), index().on(table.savedAt)],
);

export const sectionDrafts = pgTable(
  'section_drafts',
  {
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    key: text().$type<SectionKey>().notNull(),
    authorId: uuid()
      .notNull()
      .references(() => accounts.id),
    byPatient: boolean().notNull(),
    baseVersion: integer().notNull(),
    answers: jsonb().$type<Answers>().notNull(),
    updatedAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [
    primaryKey({
      name: 'section_drafts_pk',
      columns: [table.patientId, table.key, table.authorId],
    }),
  ],
);

export const disagreements = pgTable(
  'disagreements',
  {
    id: uuid().primaryKey().defaultRandom(),
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    key: text().$type<SectionKey>().notNull(),
    field: text().notNull(),
    /** The chart's value of that field. */
    answer: jsonb().$type<Answers>().notNull(),
    createdAt: timestamp({ withTimezone: true }).notNull(),
    dismissedAt: timestamp({ withTimezone: true }),
  },
  (table) => [index().on(table.patientId)],
);

export const medications = pgTable(
  'medications',
  {
    id: uuid().primaryKey().defaultRandom(),
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    name: text().notNull(),
    kind: text().$type<MedicationFacts['kind']>().notNull(),
    purpose: text(),
    startedOn: date({ mode: 'string' }),
    stoppedOn: date({ mode: 'string' }),
    doses: jsonb().$type<DosePeriod[]>().notNull(),
    version: integer().notNull(),
    ...authorship,
    createdAt: timestamp({ withTimezone: true }).notNull(),
    updatedAt: timestamp({ withTimezone: true }).notNull(),
    enteredInErrorAt: timestamp({ withTimezone: true }),
  },
  (table) => [index().on(table.patientId)],
);
