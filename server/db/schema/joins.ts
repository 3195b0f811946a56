import {
  boolean,
  index,
  jsonb,
  pgTable,
  primaryKey,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import type { ChartEntry } from '@core/chart/merging/contract';
import type { Part } from '@core/contract/parts';
import type { Demographics } from '@core/people/demographics';
import { patients } from './patients';
import { practices } from './practices';

/** What a join overwrites, and the kinds of record do not hold. */
interface BeforeJoin {
  /** The chart's care link. */
  link: { since: string; archivedAt: string | null; withheld: Part[] };
  /** The practice's tags on each, unless the join is older than tags. */
  tags?: Record<'chart' | 'record', string[]>;
  /** The closed charts and copies that led to the chart. */
  followers: { id: string; copyOf: string | null }[];
  /** The record's own. */
  details: Demographics;
}

/** A chart that was folded into a record, by staff or through an invitation. */
export const joins = pgTable(
  'joins',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    chartId: uuid()
      .notNull()
      .references(() => patients.id),
    recordId: uuid()
      .notNull()
      .references(() => patients.id),
    /** The member of staff who decided. Null when the patient did. */
    staffName: text(),
    before: jsonb().$type<BeforeJoin>().notNull(),
    /** Whatever the join itself wrote bears this very time. */
    joinedAt: timestamp({ withTimezone: true }).notNull(),
    undoneAt: timestamp({ withTimezone: true }),
  },
  (table) => [index().on(table.recordId)],
);

/** Every row that the chart brought, and those of the record's own that could be taken for later ones. */
export const joinedRows = pgTable(
  'joined_rows',
  {
    joinId: uuid()
      .notNull()
      .references(() => joins.id),
    rowId: uuid().notNull(),
    isCharts: boolean().notNull(),
    /** Of a row that the patient owns: how it was named, and if it is edited in place, all that it said. */
    entry: jsonb().$type<Omit<ChartEntry, 'id'>>(),
    content: jsonb(),
  },
  (table) => [primaryKey({ columns: [table.joinId, table.rowId] })],
);
