import { sql } from 'drizzle-orm';
import {
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  pgView,
  primaryKey,
  text,
  timestamp,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { ShownLabResult } from '@core/record/labs/contract';
import type { Audience } from '@core/record/labs/optimal-range';
import { accounts } from './accounts';
import { labResults } from './labs';
import { practices } from './practices';

/** One practice's sign-off of one version of a result. A correction is a new version, and so unreviewed. */
export const labReviews = pgTable(
  'lab_reviews',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    resultId: uuid()
      .notNull()
      .references(() => labResults.id),
    resultVersion: integer().notNull(),
    /** What the reviewer saw, which the result's own row forgets when it is corrected. */
    result: jsonb().$type<ShownLabResult>().notNull(),
    reviewerId: uuid()
      .notNull()
      .references(() => accounts.id),
    reviewerName: text().notNull(),
    reviewedAt: timestamp({ withTimezone: true }).notNull(),
    reopenedByName: text(),
    reopenedAt: timestamp({ withTimezone: true }),
  },
  (table) => [
    uniqueIndex('one_standing_review_per_version')
      .on(table.resultId, table.practiceId, table.resultVersion)
      .where(sql`reopened_at is null`),
    index().on(table.practiceId, table.reviewedAt),
    index().on(table.resultId),
  ],
);

/** Each review with the copies that it answers for: the one reviewed, and those that say the same. */
export const standingReviews = pgView('standing_reviews', {
  reviewId: uuid('review_id').notNull(),
  practiceId: uuid('practice_id').notNull(),
  resultId: uuid('result_id').notNull(),
}).existing();

/**
 * Each live result of a linked patient that the practice has no standing review of, whatever the
 * patient shares. It spares the queue a walk through every result. Triggers alone write it.
 */
export const unreviewedResults = pgTable(
  'unreviewed_results',
  {
    practiceId: uuid().notNull(),
    resultId: uuid().notNull(),
    patientId: uuid().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.practiceId, table.resultId] }),
    index().on(table.resultId),
    index().on(table.practiceId, table.patientId),
  ],
);

/** When a practice's reviewers were last told that this version of a critical result waits. */
export const criticalAlerts = pgTable(
  'critical_alerts',
  {
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    resultId: uuid()
      .notNull()
      .references(() => labResults.id),
    resultVersion: integer().notNull(),
    toldAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.practiceId, table.resultId, table.resultVersion] })],
);

export const optimalRanges = pgTable(
  'optimal_ranges',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    /** A key of the marker catalogue. */
    marker: text().notNull(),
    audience: text().$type<Audience>().notNull(),
    unit: text().notNull(),
    low: doublePrecision(),
    high: doublePrecision(),
    note: text(),
    updatedByName: text().notNull(),
    updatedAt: timestamp({ withTimezone: true }).notNull(),
    version: integer().notNull().default(1),
  },
  (table) => [unique().on(table.practiceId, table.marker, table.audience)],
);
