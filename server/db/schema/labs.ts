import { sql, type SQL } from 'drizzle-orm';
import {
  bigint,
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  pgTable,
  text,
  timestamp,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import type { Flag, LabFlag } from '@core/record/labs/flag';
import type { ResultStatus } from '@core/record/labs/result-status';
import type { Comparator } from '@core/record/labs/value';
import type { RetiredAs } from '@core/record/labs/versions/copy';
import { files } from './accounts';
import { authorship } from './authorship';
import { patients } from './patients';

export const labImports = pgTable(
  'lab_imports',
  {
    id: uuid().primaryKey().defaultRandom(),
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    fileName: text().notNull(),
    format: text().notNull(),
    originalId: uuid().references(() => files.id),
    undoneAt: timestamp({ withTimezone: true }),
    ...authorship,
    createdAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index().on(table.patientId)],
);

type Wording = 'name' | 'loinc' | 'specimen' | 'unit' | 'referenceRange' | 'value' | 'number';

/** Alike for results that say the same in all that tells which test they are, a unit inside the value included. */
export function testKeyOf(table: Record<Wording, AnyPgColumn>): SQL {
  const { name, loinc, specimen, unit, referenceRange, value, number } = table;
  const afterNumber = sql`case when ${number} is not null then ltrim(${value}, '0123456789.,<>= -') end`;
  const parts = [name, loinc, specimen, unit, referenceRange, afterNumber].map(
    (part) => sql`coalesce(${part}, '')`,
  );
  return sql`hashtextextended(${sql.join(parts, sql` || chr(31) || `)}, 0)`;
}

/** One row for each source's copy of each version of a result. `core/labs/versions` says which is shown. */
export const labResults = pgTable(
  'lab_results',
  {
    id: uuid().primaryKey().defaultRandom(),
    patientId: uuid()
      .notNull()
      .references(() => patients.id),

    // As the lab wrote it.
    date: date({ mode: 'string' }).notNull(),
    name: text().notNull(),
    value: text().notNull(),
    unit: text(),
    referenceRange: text(),
    labFlag: text().$type<LabFlag>(),
    loinc: text(),
    collectedAt: timestamp({ withTimezone: true }),
    specimen: text(),
    lab: text(),
    accession: text(),
    status: text().$type<ResultStatus>(),
    issuedAt: timestamp({ withTimezone: true }),
    isWithdrawal: boolean().notNull().default(false),

    // Derived from the above.
    number: doublePrecision(),
    comparator: text().$type<Comparator>(),
    low: doublePrecision(),
    high: doublePrecision(),
    flag: text().$type<Flag>().notNull(),
    critical: boolean().notNull(),

    resultKey: uuid().notNull().defaultRandom(),
    edition: integer().notNull().default(1),
    keptAt: timestamp({ withTimezone: true }),
    version: integer().notNull().default(1),
    importId: uuid().references(() => labImports.id),
    supersedesId: uuid().references((): AnyPgColumn => labResults.id),
    ...authorship,
    createdAt: timestamp({ withTimezone: true }).notNull(),
    updatedAt: timestamp({ withTimezone: true }).notNull(),
    /** A row is never removed. From this moment it is no longer shown. */
    retiredAt: timestamp({ withTimezone: true }),
    retiredAs: text().$type<RetiredAs>(),
  },
  (table) => [
    index().on(table.patientId, table.date),
    index().on(table.createdAt),
    index().on(table.date),
    index().on(table.resultKey),
    // By it, the trigger of `latestResults` reads no other test of a patient.
    index('lab_results_by_name').on(
      table.name,
      table.patientId,
      table.date,
      sql`coalesce(${table.collectedAt}, '-infinity')`,
      table.createdAt,
      table.id,
    ),
    index('critical_lab_results')
      .on(table.patientId)
      .where(sql`critical`),
  ],
);

/**
 * Each patient's latest shown result under each wording of a test, as the view `latest_of_results`
 * gives them. It spares a cohort everyone's older results, and a look-up of each of these. Triggers alone write it.
 */
export const latestResults = pgTable(
  'latest_results',
  {
    id: uuid().primaryKey(),
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    name: text().notNull(),
    testKey: bigint({ mode: 'bigint' }).notNull(),
    date: date({ mode: 'string' }).notNull(),
    /** Minus infinity where the time is not known. */
    collectedAt: timestamp({ withTimezone: true }).notNull(),
    createdAt: timestamp({ withTimezone: true }).notNull(),
    number: doublePrecision(),
    comparator: text().$type<Comparator>(),
    value: text().notNull(),
    unit: text(),
    loinc: text(),
    specimen: text(),
    referenceRange: text(),
  },
  (table) => [index().on(table.patientId, table.name)],
);
