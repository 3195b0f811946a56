import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Money } from '@core/billing/money';
import type { Database } from '../../db/database';
import { invoices } from '../../db/schema/billing';

/** One sum of paid invoices for each currency. No rate is known, so none is ever converted. */
export function sumRevenue(db: Database, when?: SQL): Promise<Money[]> {
  return db
    .select({
      currency: invoices.currency,
      amount: sql`sum(${invoices.totalAmount})`.mapWith(Number),
    })
    .from(invoices)
    .where(and(eq(invoices.status, 'paid'), when))
    .groupBy(invoices.currency)
    .orderBy(invoices.currency);
}
