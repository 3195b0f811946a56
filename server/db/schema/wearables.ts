import { sql } from 'drizzle-orm';
import {
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  smallint,
  text,
  timestamp,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { MetricCode, OffScale, SourceCode } from '@core/record/wearables/catalogue';
import { authorship } from './authorship';
import { patients } from './patients';

export const metricImports = pgTable(
  'metric_imports',
  {
    id: uuid().primaryKey().defaultRandom(),
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    fileName: text().notNull(),
    source: text().$type<SourceCode>().notNull(),
    ...authorship,
    createdAt: timestamp({ withTimezone: true }).notNull(),
    undoneAt: timestamp({ withTimezone: true }),
    /** In a copy that borrows its readings, which name no import there: how many this one had. */
    keptValueCount: integer(),
  },
  (table) => [index().on(table.patientId)],
);

export const READING = {
  id: uuid().primaryKey(),
  patientId: uuid()
    .notNull()
    .references(() => patients.id),
  metric: text().$type<MetricCode>().notNull(),
  source: text().$type<SourceCode>().notNull(),
  device: text(),
  /** In the metric's unit. For blood pressure, the systolic. Null when off scale. */
  value: doublePrecision(),
  diastolic: doublePrecision(),
  offScale: text().$type<OffScale>(),
  /**
   * Of an amount, the part that no other value covers. Of glucose, 0 for a copy that came through
   * another app. Derived: `recount` keeps it right.
   */
  counted: doublePrecision(),
  /** The patient's day that it counts for. */
  day: date({ mode: 'string' }).notNull(),
  /** On the patient's clock. Null for a value of a whole day. */
  localStart: timestamp({ mode: 'string' }),
  startedAt: timestamp({ withTimezone: true }).notNull(),
  endedAt: timestamp({ withTimezone: true }).notNull(),
  /** False where the source gave clock times alone, and the instants rest on the patient's zone. */
  isInstantKnown: boolean().notNull(),
  /** The same for the same reading, whenever and by whomever it is sent. */
  fingerprint: uuid().notNull(),
  /** The patient and each practice that brought a reading have a row for it. The record shows number 0. */
  repeatNumber: smallint().notNull().default(0),
  importId: uuid().references(() => metricImports.id),
  ...authorship,
  createdAt: timestamp({ withTimezone: true }).notNull(),
  enteredInErrorAt: timestamp({ withTimezone: true }),
};

export const metricValues = pgTable('metric_values', READING, (table) => [
  index('metric_values_by_day')
    .on(table.patientId, table.metric, table.day)
    .where(sql`entered_in_error_at is null`),
  uniqueIndex('each_metric_value_once')
    .on(table.patientId, table.fingerprint, table.repeatNumber)
    .where(sql`entered_in_error_at is null`),
  index('metric_values_entered_by_hand')
    .on(table.patientId, table.startedAt)
    .where(sql`source = 'manual' and entered_in_error_at is null`),
  index('metric_values_by_import')
    .on(table.importId)
    .where(sql`entered_in_error_at is null`),
]);

/** The further ways in which a value's own source sent it, each of which keeps it from being undone. */
export const metricResends = pgTable(
  'metric_resends',
  {
    valueId: uuid()
      .notNull()
      .references(() => metricValues.id),
    /** Null where it was sent outside any import. */
    importId: uuid().references(() => metricImports.id),
  },
  (table) => [
    unique('each_resend_once').on(table.valueId, table.importId).nullsNotDistinct(),
    index().on(table.importId),
  ],
);

/**
 * Each day's sums of the readings that a record shows, as the view `days_of_readings` gives them.
 * Triggers keep it, so that no way of writing a reading can leave it behind.
 */
export const metricDays = pgTable(
  'metric_days',
  {
    patientId: uuid().notNull(),
    metric: text().$type<MetricCode>().notNull(),
    day: date({ mode: 'string' }).notNull(),
    /** Here and below, without the copies of a glucose reading. */
    count: integer().notNull(),
    offScaleCount: integer().notNull(),
    valueSum: doublePrecision(),
    countedSum: doublePrecision(),
    diastolicSum: doublePrecision(),
    /** Time in range, against the usual glucose target. */
    timed: integer().notNull(),
    below: integer().notNull(),
    above: integer().notNull(),
    /**
     * In a practice's copy, the record whose rows still stand for this day. Once anything changes
     * them, a trigger gives the copy the day as it was, and clears this.
     */
    lenderId: uuid(),
  },
  (table) => [
    primaryKey({ columns: [table.patientId, table.metric, table.day] }),
    index('lent_metric_days')
      .on(table.lenderId, table.metric, table.day)
      .where(sql`lender_id is not null`),
  ],
);
