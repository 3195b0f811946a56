import { sql } from 'drizzle-orm';
import {
  bigint,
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
import type { ImportedField } from '@core/care/imported/contract';
import type { Candidate } from '@core/chart/move-in/contract';
import type { Answers, Outcome, Reading, RunStatus } from '@core/chart/move-in/run';
import type { SourceKey } from '@core/chart/move-in/sources';
import { accounts, files } from './accounts';
import { patients } from './patients';
import { memberships, practices } from './practices';

const practiceId = uuid()
  .notNull()
  .references(() => practices.id);

/** One file on its way into a practice. */
export const importRuns = pgTable(
  'import_runs',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId,
    source: text().$type<SourceKey>().notNull(),
    fileName: text().notNull(),
    size: bigint({ mode: 'number' }).notNull(),
    status: text().$type<RunStatus>().notNull(),
    problem: text(),
    reading: jsonb().$type<Reading>(),
    answers: jsonb().$type<Answers>().notNull(),
    /** The positions that a person unticked. */
    skipped: jsonb().$type<number[]>().notNull().default([]),
    /** Where the work goes on after a restart. */
    position: integer().notNull().default(0),
    total: integer().notNull().default(0),
    authorId: uuid()
      .notNull()
      .references(() => accounts.id),
    authorName: text().notNull(),
    /** Who asked for the work in hand, which is done with their rights and in their name. */
    actorId: uuid()
      .notNull()
      .references(() => memberships.id),
    sessionId: uuid().notNull(),
    /** Only the holder of the lease may write. Any server may take it once it has run out. */
    leaseId: uuid(),
    leasedUntil: timestamp({ withTimezone: true }).notNull(),
    createdAt: timestamp({ withTimezone: true }).notNull(),
    version: integer().notNull().default(1),
  },
  (table) => [
    index().on(table.practiceId, table.createdAt),
    index('busy_import_runs')
      .on(table.leasedUntil)
      .where(sql`status in ('checking', 'importing', 'undoing')`),
  ],
);

const runId = uuid()
  .notNull()
  .references(() => importRuns.id, { onDelete: 'cascade' });

/** A run's file, in pieces that any store takes and that can be read out of order. */
export const importParts = pgTable(
  'import_parts',
  {
    runId,
    position: integer().notNull(),
    fileId: uuid()
      .notNull()
      .references(() => files.id),
  },
  (table) => [primaryKey({ columns: [table.runId, table.position] })],
);

/** A row that an import wrote, in the words of the source that will take it back. */
export interface Made {
  what: string;
  id: string;
  /** Those that a chart started with. */
  tags?: string[];
  /** The memberships that a branch started with. */
  staff?: string[];
}

/** A run's report, and the journal from which it is undone. */
export const importRows = pgTable(
  'import_rows',
  {
    id: uuid().primaryKey().defaultRandom(),
    runId,
    position: integer().notNull(),
    where: text().notNull(),
    summary: text().notNull(),
    outcome: text().$type<Outcome>().notNull(),
    remarks: jsonb().$type<string[]>().notNull(),
    /** A hash of what it said, by which a later run knows it. */
    key: text(),
    /** As it was then. It is no foreign key, since a dry run's charts never come to exist. */
    chartId: uuid(),
    made: jsonb().$type<Made[]>().notNull().default([]),
    /** Only while it waits for a person, or is set aside. */
    fileId: uuid().references(() => files.id),
    candidates: jsonb().$type<Candidate[]>().notNull().default([]),
  },
  (table) => [unique().on(table.runId, table.position), index().on(table.key)],
);

/** What came from another system and has no other place on a chart. */
export const importedTexts = pgTable(
  'imported_texts',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId,
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    /** The patient's id in the old system. A merged chart has several. */
    oldId: text(),
    /** The appointment or entry that it came with. Null for the patient's own row. */
    about: text(),
    fields: jsonb().$type<ImportedField[]>().notNull(),
    authorId: uuid()
      .notNull()
      .references(() => accounts.id),
    authorName: text().notNull(),
    createdAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [unique().on(table.practiceId, table.oldId), index().on(table.patientId)],
);
