import { sql } from 'drizzle-orm';
import {
  boolean,
  date,
  doublePrecision,
  index,
  pgTable,
  text,
  timestamp,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { MetricCode, OffScale, SourceCode } from '@core/metrics/catalogue';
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
  },
  (table) => [index().on(table.patientId)],
);

export const metricValues = pgTable(
  'metric_values',
  {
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
    /** Of an amount, the part that no other value covers. Derived: `recount` keeps it right. */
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
    importId: uuid().references(() => metricImports.id),
    ...authorship,
    createdAt: timestamp({ withTimezone: true }).notNull(),
    enteredInErrorAt: timestamp({ withTimezone: true }),
  },
  (table) => [
    index('metric_values_by_day')
      .on(table.patientId, table.metric, table.day)
      .where(sql`entered_in_error_at is null`),
    uniqueIndex('each_metric_value_once')
      .on(table.patientId, table.fingerprint)
      .where(sql`entered_in_error_at is null`),
    index('metric_values_by_import')
      .on(table.importId)
      .where(sql`entered_in_error_at is null`),
  ],
);
