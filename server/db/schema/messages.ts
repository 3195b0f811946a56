import {
  boolean,
  index,
  integer,
  pgTable,
  text,
  timestamp,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { files } from './accounts';
import { authorship } from './authorship';
import { patients } from './patients';
import { memberships, practices } from './practices';

export const threads = pgTable(
  'threads',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    subject: text().notNull(),
    assigneeId: uuid().references(() => memberships.id, { onDelete: 'set null' }),
    isKeptFromGuardians: boolean().notNull().default(false),
    needsReply: boolean().notNull().default(false),
    unreadByPatient: integer().notNull().default(0),
    unreadByPractice: integer().notNull().default(0),
    lastMessageAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index().on(table.patientId), index().on(table.practiceId, table.lastMessageAt)],
);

export const messages = pgTable(
  'messages',
  {
    id: uuid().primaryKey().defaultRandom(),
    threadId: uuid()
      .notNull()
      .references(() => threads.id),
    position: integer().notNull(),
    text: text().notNull(),
    ...authorship,
    createdAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [uniqueIndex().on(table.threadId, table.position)],
);

export const attachments = pgTable(
  'attachments',
  {
    id: uuid()
      .primaryKey()
      .references(() => files.id),
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    /** Null, like the name, until it is sent. Nobody can download it before. */
    messageId: uuid().references(() => messages.id),
    fileName: text(),
    ...authorship,
  },
  (table) => [index().on(table.messageId)],
);
