import { index, pgTable, primaryKey, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { accounts } from './accounts';

export const formDrafts = pgTable(
  'form_drafts',
  {
    accountId: uuid()
      .notNull()
      .references(() => accounts.id, { onDelete: 'cascade' }),
    /** The role that it was written in, so that someone who leaves a practice leaves its drafts. */
    contextId: uuid().notNull(),
    form: text().notNull(),
    /** The JSON as it was sent, since the app compares it key by key, in order. */
    content: text().notNull(),
    updatedAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.accountId, table.contextId, table.form] }),
    index().on(table.updatedAt),
  ],
);
