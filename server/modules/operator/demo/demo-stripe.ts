import { eq } from 'drizzle-orm';
import { onlinePayments } from '@core/care/checkout/contract';
import { billing } from '@core/practice/subscription/contract';
import type { Database } from '@server/db/database';
import { connectedAccounts } from '@server/db/schema/checkouts';
import { practices } from '@server/db/schema/practices';
import { billingAccounts, invoices, subscriptions } from '@server/db/schema/subscription';
import type { Backend } from '@server/http/route';
import type { Customer } from '@server/services/payments/stand-in/ledger';
import {
  startStripeStandIn,
  type StripeStandIn,
} from '@server/services/payments/stand-in/stand-in';
import { DEMO_PLANS } from './seed-subscription';

async function readCustomers(db: Database): Promise<Customer[]> {
  const accounts = await db
    .select({ id: billingAccounts.customerId, practice: practices })
    .from(billingAccounts)
    .innerJoin(practices, eq(practices.id, billingAccounts.practiceId));
  const subscribed = await db.select().from(subscriptions);
  const issued = await db.select().from(invoices).orderBy(invoices.issuedAt);
  return accounts.flatMap(({ id, practice: { id: practiceId, name, email } }) => {
    const isOwn = (row: { practiceId: string }): boolean => row.practiceId === practiceId;
    const own = { subscriptions: subscribed.filter(isOwn), invoices: issued.filter(isOwn) };
    return id ? [{ id, practiceId, name, email, ...own }] : [];
  });
}

/** The stand-in keeps nothing, so each start rebuilds it from what its webhooks left in the database. */
export async function startDemoStripe(
  { db, services: { publicUrl, log } }: Backend,
  serverUrl: string,
): Promise<StripeStandIn> {
  // Makes every customer due, because invoices link to the public address, which may have changed.
  await db.update(billingAccounts).set({ syncedAt: null });
  const accounts = await db
    .select({
      id: connectedAccounts.accountId,
      name: practices.name,
      isReady: connectedAccounts.isReady,
    })
    .from(connectedAccounts)
    .innerJoin(practices, eq(practices.id, connectedAccounts.practiceId));
  return startStripeStandIn({
    publicUrl,
    plans: DEMO_PLANS,
    customers: await readCustomers(db),
    accounts,
    async deliver({ body, signature, isConnect }) {
      const { path, method, signatureHeader } = isConnect
        ? onlinePayments.receiveConnectEvent
        : billing.receivePaymentEvent;
      const headers = { [signatureHeader]: signature };
      const response = await fetch(`${serverUrl}/api${path}`, { method, headers, body });
      await response.body?.cancel();
      if (!response.ok) log.error({ status: response.status }, 'A webhook was refused');
    },
  });
}
