import { bigint, index, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { practices } from './practices';

/** What practices are billed, in the payment provider's own terms. */
export const invoices = pgTable(
  'invoices',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    /** The payment provider's id. */
    invoiceId: text().notNull().unique(),
    item: text().notNull(),
    /** In the currency's minor unit. */
    totalAmount: bigint({ mode: 'number' }).notNull(),
    /** ISO 4217, in lower case. */
    currency: text().notNull(),
    status: text().$type<'draft' | 'open' | 'paid' | 'uncollectible' | 'void'>().notNull(),
    pdfUrl: text(),
    hostedInvoiceUrl: text(),
    issuedAt: timestamp({ withTimezone: true }).notNull(),
    paidAt: timestamp({ withTimezone: true }),
  },
  (table) => [index().on(table.practiceId, table.issuedAt)],
);
