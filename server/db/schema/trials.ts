import {
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Trial } from '@core/care/trials/contract';
import type { Findings } from '@core/care/trials/findings';
import type { Design, Direction } from '@core/care/trials/trial';
import { written } from './care';
import { orders } from './orders';

export const trials = pgTable(
  'trials',
  {
    ...written,
    title: text().notNull(),
    /** No foreign key, since in a practice's copy it stands for that medication's copy. */
    medicationId: uuid(),
    measure: jsonb().$type<Design['measure']>().notNull(),
    direction: text().$type<Direction>().notNull(),
    targetValue: doublePrecision(),
    startedOn: date({ mode: 'string' }).notNull(),
    reviewOn: date({ mode: 'string' }).notNull(),
    baselineDays: integer().notNull(),
    onsetDays: integer().notNull(),
    plannedStopOn: date({ mode: 'string' }),
    isShared: boolean().notNull(),
    orderId: uuid().references(() => orders.id),
    /** Triggers renew it whenever an open trial, or anything that its verdict is read from, changes. */
    stamp: uuid().notNull().defaultRandom(),
    closed: jsonb().$type<Trial['closed']>(),
    /** What was seen when it was closed. */
    seen: jsonb().$type<Findings>(),
    /** It was entered in error. */
    deletedAt: timestamp({ withTimezone: true }),
  },
  (table) => [index().on(table.patientId), index().on(table.practiceId, table.reviewOn)],
);
