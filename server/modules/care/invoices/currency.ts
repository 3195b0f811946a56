import { and, eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { minorDigitsOf, MOST_AMOUNT, type Currency } from '@core/money/currency';
import { only, rowsOf, type Database } from '@server/db/database';
import { appointments, heldTimes, visitTypes } from '@server/db/schema/calendar';
import { fees, invoices, ledgerEntries } from '@server/db/schema/invoices';
import { practices } from '@server/db/schema/practices';
import { raised } from '@server/db/version';
import { conflict } from '@server/http/refusal';
import { lockPractice } from '@server/modules/practice/details/change-practice';
import { lockCurrency } from './books';

export async function isCurrencyFixed(db: Database, practiceId: string): Promise<boolean> {
  const asked = sql`select exists (select from ${invoices} where practice_id = ${practiceId})
    or exists (select from ${ledgerEntries} where practice_id = ${practiceId}) as "isFixed"`;
  return only(await rowsOf<{ isFixed: boolean }>(db, asked)).isFixed;
}

/** So that 120.00 dollars becomes 120 yen, and not 12,000. */
async function rescalePrices(db: Database, practiceId: string, digits: number): Promise<void> {
  const scaled = (price: PgColumn): SQL =>
    sql`least(round(${price} * power(10::numeric, ${digits}::int)), ${MOST_AMOUNT}::int)`;
  for (const table of [visitTypes, appointments, heldTimes])
    await db
      .update(table)
      .set({
        priceCents: scaled(table.priceCents),
        ...(table === visitTypes && { version: raised(visitTypes.version) }),
      })
      .where(and(eq(table.practiceId, practiceId), isNotNull(table.priceCents)));
  await db
    .update(fees)
    .set({ amount: scaled(fees.amount), version: raised(fees.version) })
    .where(eq(fees.practiceId, practiceId));
}

export function setCurrency(
  outer: Database,
  practiceId: string,
  currency: Currency,
): Promise<void> {
  return outer.transaction(async (db) => {
    const before = (await lockPractice(db, practiceId)).currency;
    if (before === currency) return;
    await lockCurrency(db, practiceId, 'alone');
    if (await isCurrencyFixed(db, practiceId))
      throw conflict(
        `The currency stays ${before}, because invoices or payments are recorded in it.`,
      );
    await db.update(practices).set({ currency }).where(eq(practices.id, practiceId));
    const digits = minorDigitsOf(currency) - minorDigitsOf(before);
    if (digits !== 0) await rescalePrices(db, practiceId, digits);
  });
}
