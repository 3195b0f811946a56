import { index, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { accounts } from './accounts';
import { practices } from './practices';

export const apiKeys = pgTable(
  'api_keys',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    name: text().notNull(),
    secretHash: text().notNull().unique(),
    ending: text().notNull(),
    issuedBy: uuid()
      .notNull()
      .references(() => accounts.id),
    createdAt: timestamp({ withTimezone: true }).notNull(),
    lastUsedAt: timestamp({ withTimezone: true }),
    /** The row stays, for the audit entries that name it. */
    revokedAt: timestamp({ withTimezone: true }),
  },
  (table) => [index().on(table.practiceId)],
);
