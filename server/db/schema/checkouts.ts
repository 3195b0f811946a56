import { sql } from 'drizzle-orm';
import { boolean, index, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { CheckoutState } from '@core/care/checkout/contract';
import { invoices } from './invoices';
import { practices } from './practices';

/** A practice's own account at the payment provider, into which its patients pay. */
export const connectedAccounts = pgTable('connected_accounts', {
  practiceId: uuid()
    .primaryKey()
    .references(() => practices.id),
  accountId: text().notNull().unique(),
  isReady: boolean().notNull().default(false),
});

/** One payment page that was opened for an invoice. The money itself is in the ledger. */
export const checkouts = pgTable(
  'checkouts',
  {
    id: uuid().primaryKey().defaultRandom(),
    invoiceId: uuid()
      .notNull()
      .references(() => invoices.id),
    /** The provider's ids. The account is kept here, since the practice may connect another. */
    accountId: text().notNull(),
    sessionId: text().notNull().unique(),
    paymentId: text().unique(),
    state: text().$type<CheckoutState>().notNull(),
    createdAt: timestamp({ withTimezone: true }).notNull(),
    /** When the provider is asked about it again, in case a webhook was lost. */
    checkAt: timestamp({ withTimezone: true }),
  },
  (table) => [
    index().on(table.invoiceId),
    index('checkouts_to_check')
      .on(table.checkAt)
      .where(sql`check_at is not null`),
  ],
);
