import { setTimeout as sleep } from 'node:timers/promises';
import { and, eq, isNull, lt, or } from 'drizzle-orm';
import { isOngoing } from '@core/practice/subscription/standing';
import { only, type Database } from '@server/db/database';
import { practices } from '@server/db/schema/practices';
import { billingAccounts } from '@server/db/schema/subscription';
import { conflict, invalid } from '@server/http/refusal';
import type { Payments } from '@server/services/payments/payments';
import { syncCustomer } from './mirror';

// Longer than all of a checkout's requests can take together.
const LEASE_MS = 90_000;
const WAIT = { tries: 40, everyMs: 200 };

/** Who is paying, and where they come back to. */
export interface Paying {
  db: Database;
  payments: Payments;
  practiceId: string;
  billingUrl: string;
  now: Date;
}

/** A practice's checkouts take turns. A row lock would hold a connection while Stripe thinks. */
async function inTurn<Result>(
  { db, practiceId, now }: Paying,
  work: (customerId: string | null) => Promise<Result>,
): Promise<Result> {
  const own = eq(billingAccounts.practiceId, practiceId);
  const lease = billingAccounts.checkoutLeaseEndsAt;
  const mine = new Date(now.getTime() + LEASE_MS);
  await db.insert(billingAccounts).values({ practiceId }).onConflictDoNothing();
  for (let tries = 0; tries < WAIT.tries; tries++) {
    const [account] = await db
      .update(billingAccounts)
      .set({ checkoutLeaseEndsAt: mine })
      .where(and(own, or(isNull(lease), lt(lease, now))))
      .returning();
    if (!account) {
      await sleep(WAIT.everyMs);
      continue;
    }
    try {
      return await work(account.customerId);
    } finally {
      await db
        .update(billingAccounts)
        .set({ checkoutLeaseEndsAt: null })
        .where(and(own, eq(lease, mine)));
    }
  }
  throw conflict('A checkout is already being opened. Please try again in a minute or two.');
}

async function ensureCustomer(
  { db, payments, practiceId }: Paying,
  knownId: string | null,
): Promise<string> {
  const { name, email } = only(
    await db.select().from(practices).where(eq(practices.id, practiceId)),
  );
  const customerId = await payments.ensureCustomer({ practiceId, name, email }, knownId);
  await db
    .update(billingAccounts)
    .set({ customerId })
    .where(eq(billingAccounts.practiceId, practiceId));
  return customerId;
}

/** At most one checkout is ever open, and none beside a subscription, so nobody can pay twice. */
export async function startCheckout(paying: Paying, priceId: string): Promise<string> {
  const { db, payments, billingUrl, now } = paying;
  if (!payments.priceIds.includes(priceId))
    throw invalid({ subscriptionPlan: 'Choose one of the plans on offer' });

  return inTurn(paying, async (known) => {
    const customerId = await ensureCustomer(paying, known);
    const open = await payments.listOpenCheckouts(customerId);
    const same = open.find((checkout) => checkout.priceId === priceId);
    for (const { id } of open.filter((checkout) => checkout !== same))
      await payments.expireCheckout(id);

    // Asked last, and of Stripe: a checkout may have been paid whose webhook is still on its way.
    const subscription = (await syncCustomer(db, payments, customerId, now))?.subscription;
    if (subscription && isOngoing(subscription.status))
      throw conflict('The practice already has a subscription.');
    return same?.url ?? payments.openCheckout(customerId, priceId, billingUrl);
  });
}
