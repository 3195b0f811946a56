import { isNotNull } from 'drizzle-orm';
import { date, index, integer, jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { ProblemFacts, ProblemStatus } from '@core/record/problems/problem';
import { authorship } from './authorship';
import { patients } from './patients';

export interface EarlierWording extends ProblemFacts {
  authorId: string;
  authorName: string;
  updatedAt: string;
}

export const problems = pgTable(
  'problems',
  {
    id: uuid().primaryKey().defaultRandom(),
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    name: text().notNull(),
    code: text(),
    status: text().$type<ProblemStatus>().notNull(),
    /** A year, a month or a day. */
    onset: text(),
    resolvedOn: date(),
    note: text(),
    /** Another source's row. It is no foreign key, since a copy may lack that row. */
    replacesId: uuid(),
    /** The latest first. All are by the row's own source, so whoever sees the row may see them. */
    earlier: jsonb().$type<EarlierWording[]>().notNull().default([]),
    ...authorship,
    createdAt: timestamp({ withTimezone: true }).notNull(),
    updatedAt: timestamp({ withTimezone: true }).notNull(),
    enteredInErrorAt: timestamp({ withTimezone: true }),
    version: integer().notNull().default(1),
  },
  (table) => [
    index().on(table.patientId),
    index('replacing_problems').on(table.replacesId).where(isNotNull(table.replacesId)),
  ],
);

/** The billable codes of the ICD-10-CM release that was loaded last. It is empty until one is. */
export const diagnosisCodes = pgTable(
  'diagnosis_codes',
  {
    code: text().primaryKey(),
    title: text().notNull(),
    searchText: text().notNull(),
  },
  (table) => [index().using('gin', table.searchText.op('gin_trgm_ops'))],
);
