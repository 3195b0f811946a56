import { and, eq, inArray, lte, ne, or } from 'drizzle-orm';
import { balanceOf, standingOf } from '@core/care/invoices/ledger';
import { only, type Database } from '@server/db/database';
import { checkouts, connectedAccounts } from '@server/db/schema/checkouts';
import { invoices } from '@server/db/schema/invoices';
import type { Backend } from '@server/http/route';
import {
  findByReference,
  recordOnlinePayment,
  recordOnlineRefund,
} from '@server/modules/care/invoices/outside-entries';
import { readLedger } from '@server/modules/care/invoices/read-ledger';
import type { Connect, ConnectEvent, ProviderCheckout } from '@server/services/payments/connect';
import { syncAccount } from './connection';

export const FIRST_CHECK_MS = 60_000;
const FOLLOWED_FOR_MS = 180 * 86_400_000;
const CHECKED_AT_ONCE = 20;
const REFUND_FAILED = 'The refund did not go through, so the money is back with the practice.';

type CheckoutRow = typeof checkouts.$inferSelect;

export interface Following {
  db: Database;
  connect: Connect;
  now: Date;
}

/** What is due on an invoice, less any credit that the account has to cover it. */
export async function payableOn(db: Database, invoiceId: string): Promise<number> {
  const { practiceId, patientId } = only(
    await db.select().from(invoices).where(eq(invoices.id, invoiceId)),
  );
  const ledger = await readLedger(db, { practiceId, patientId });
  const { due } = standingOf(ledger.filter((entry) => entry.invoiceId === invoiceId));
  return Math.max(Math.min(due, balanceOf(ledger).owed), 0);
}

/** Each entry bears the provider's id, so doing this again adds nothing. */
function recordMoney(
  { db: outer, now }: Following,
  { invoiceId, sessionId }: CheckoutRow,
  { amount, returns }: ProviderCheckout,
): Promise<void> {
  return outer.transaction(async (db) => {
    const payment = await recordOnlinePayment(db, { invoiceId, amount, reference: sessionId }, now);
    for (const { id: reference, amount: returned, hasFailed } of returns) {
      if (!hasFailed)
        await recordOnlineRefund(db, { paymentId: payment.id, amount: returned, reference }, now);
      else if (await findByReference(db, payment.practiceId, reference))
        await recordOnlinePayment(
          db,
          { invoiceId, amount: returned, reference: `${reference} failed`, note: REFUND_FAILED },
          now,
        );
    }
  });
}

/** Each wait is as long as all before it. */
function nextCheckOf({ createdAt }: CheckoutRow, now: Date): Date | null {
  const age = now.getTime() - createdAt.getTime();
  return age > FOLLOWED_FOR_MS ? null : new Date(now.getTime() + Math.max(age, FIRST_CHECK_MS));
}

/**
 * Records what the provider says of a checkout now, and returns it. An event's own content is never
 * stored, which is why events may come twice, late or out of order. Null once it is out of reach.
 */
export async function syncCheckout(
  following: Following,
  row: CheckoutRow,
): Promise<ProviderCheckout | null> {
  const { db, connect, now } = following;
  let found = await connect.readCheckout(row);
  if (found?.state === 'open' && found.amount !== (await payableOn(db, row.invoiceId))) {
    await connect.expireCheckout(row);
    found = await connect.readCheckout(row);
  }
  if (found?.state === 'paid') await recordMoney(following, row, found);

  const state = found?.state ?? (row.state === 'paid' ? 'paid' : 'closed');
  const checkAt = found && state !== 'closed' ? nextCheckOf(row, now) : null;
  await db
    .update(checkouts)
    .set({ state, checkAt, paymentId: found?.paymentId ?? undefined })
    // A slow reading must not undo a later one.
    .where(
      and(eq(checkouts.id, row.id), state === 'paid' ? undefined : ne(checkouts.state, 'paid')),
    );
  return found;
}

/** A practice's other business at the provider, and its test mode, name nothing that is known here. */
export async function followEvent(
  following: Following,
  { accountId, objectIds }: ConnectEvent,
): Promise<void> {
  const { db, connect } = following;
  if (!accountId) return;
  if (objectIds.length === 0)
    await syncAccount(db, connect, eq(connectedAccounts.accountId, accountId));
  const isNamed = or(
    inArray(checkouts.sessionId, objectIds),
    inArray(checkouts.paymentId, objectIds),
  );
  for (const row of await db
    .select()
    .from(checkouts)
    .where(and(eq(checkouts.accountId, accountId), isNamed)))
    await syncCheckout(following, row);
}

/** Makes up for webhooks that never came, and closes a page whose invoice was meanwhile paid at the desk. */
export async function checkOnCheckouts(
  { db, services: { connect } }: Backend,
  now: Date,
): Promise<void> {
  if (!connect) return;
  const due = await db
    .select()
    .from(checkouts)
    .where(lte(checkouts.checkAt, now))
    .orderBy(checkouts.checkAt)
    .limit(CHECKED_AT_ONCE);
  for (const row of due) {
    // First, so that one that always fails keeps no other waiting.
    const later = new Date(now.getTime() + FIRST_CHECK_MS);
    await db.update(checkouts).set({ checkAt: later }).where(eq(checkouts.id, row.id));
    await syncCheckout({ db, connect, now }, row);
  }
}
