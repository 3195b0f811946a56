import { boolean, index, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { ProxyRole, ProxyStatus } from '@core/people/proxy';
import { accounts } from './accounts';
import { patients } from './patients';
import { practices } from './practices';

/**
 * A guardian or carer of one patient. Its id is that of their sessions' context, so their
 * notifications, drafts and retries are apart from the patient's, and from those for a sibling.
 */
export const proxies = pgTable(
  'proxies',
  {
    id: uuid().primaryKey().defaultRandom(),
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    role: text().$type<ProxyRole>().notNull(),
    /** The practice that named a guardian. Null for a carer. */
    practiceId: uuid().references(() => practices.id),
    name: text().notNull(),
    email: text().notNull(),
    /** What they are to the patient, such as Mother. */
    relation: text().notNull(),
    status: text().$type<ProxyStatus>().notNull(),
    /** Set once they have accepted. */
    accountId: uuid().references(() => accounts.id),
    tokenHash: text().unique(),
    expiresAt: timestamp({ withTimezone: true }),
    /** The name of whoever granted the access, as it was then. */
    grantedBy: text(),
    /** Granted by someone who may not view charts, and nobody who may has confirmed the address. */
    isUnconfirmed: boolean().notNull().default(false),
    /** Both sides were told that the patient is about to come of age. */
    isForewarned: boolean().notNull().default(false),
    /** When it took its present status. */
    since: timestamp({ withTimezone: true }).notNull(),
    createdAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [
    index().on(table.patientId),
    index().on(table.accountId),
    index().on(table.practiceId, table.email),
  ],
);
