import { eq, max, sql } from 'drizzle-orm';
import type { Currency } from '@core/money/currency';
import type { CalendarDate } from '@core/time/calendar-date';
import { wallClockAt } from '@core/time/wall-clock';
import { only, type Database } from '@server/db/database';
import { invoices } from '@server/db/schema/invoices';
import { branches, practices } from '@server/db/schema/practices';

export interface Books {
  currency: Currency;
  /** That of the practice's first branch. */
  timeZone: string;
  today: CalendarDate;
}

export const FIRST_BRANCH_FIRST = [
  sql`${branches.deletedAt} is not null`,
  branches.createdAt,
  branches.id,
];

export async function readBooks(db: Database, practiceId: string, now: Date): Promise<Books> {
  const { currency, timeZone } = only(
    await db
      .select({ currency: practices.currency, timeZone: branches.timeZone })
      .from(practices)
      .innerJoin(branches, eq(branches.practiceId, practices.id))
      .where(eq(practices.id, practiceId))
      .orderBy(...FIRST_BRANCH_FIRST)
      .limit(1),
  );
  return { currency, timeZone, today: wallClockAt(now, timeZone).date };
}

// The locks last until the transaction ends, and are taken after the patient's.

/** Whoever stores an amount holds it `shared`, and whoever changes the currency holds it `alone`. */
export async function lockCurrency(
  db: Database,
  practiceId: string,
  mode: 'shared' | 'alone',
): Promise<void> {
  const lock = sql.raw(`pg_advisory_xact_lock${mode === 'shared' ? '_shared' : ''}`);
  await db.execute(sql`select ${lock}(hashtextextended(${`currency ${practiceId}`}, 0))`);
}

export async function lastNumber(db: Database, practiceId: string): Promise<number> {
  const issued = db
    .select({ last: max(invoices.number) })
    .from(invoices)
    .where(eq(invoices.practiceId, practiceId));
  const { last } = only(
    await db
      .select({ last: sql<number>`greatest(${issued}, ${practices.importedInvoices})` })
      .from(practices)
      .where(eq(practices.id, practiceId)),
  );
  return last;
}

/** Unlike a sequence's, this number is free again if the transaction fails, so there are no gaps. */
export async function takeNumber(db: Database, practiceId: string): Promise<number> {
  await db.execute(
    sql`select pg_advisory_xact_lock(hashtextextended(${`invoice number ${practiceId}`}, 0))`,
  );
  return (await lastNumber(db, practiceId)) + 1;
}
