import { eq, type SQL } from 'drizzle-orm';
import type { Connection } from '@core/care/checkout/contract';
import { only, type Database } from '@server/db/database';
import { connectedAccounts } from '@server/db/schema/checkouts';
import { practices } from '@server/db/schema/practices';
import { conflict } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import type { Connect } from '@server/services/payments/connect';

export function connectOf({ services }: Backend): Connect {
  if (!services.connect) throw conflict('Online payments are not turned on for this installation.');
  return services.connect;
}

async function findAccount(
  db: Database,
  which: SQL,
): Promise<typeof connectedAccounts.$inferSelect | undefined> {
  return (await db.select().from(connectedAccounts).where(which))[0];
}

/** Stores what the provider says of an account now. Null for one that is not connected. */
export async function syncAccount(
  db: Database,
  connect: Connect,
  which: SQL,
): Promise<{ accountId: string; isReady: boolean } | null> {
  const account = await findAccount(db, which);
  if (!account) return null;
  const { accountId } = account;
  const isReady = await connect.isReady(accountId);
  await db
    .update(connectedAccounts)
    .set({ isReady })
    .where(eq(connectedAccounts.accountId, accountId));
  return { accountId, isReady };
}

export function ofPractice(practiceId: string): SQL {
  return eq(connectedAccounts.practiceId, practiceId);
}

export async function readConnection(
  { db, services: { connect } }: Backend,
  practiceId: string,
): Promise<Connection['state']> {
  if (!connect) return 'off';
  const { currency } = only(await db.select().from(practices).where(eq(practices.id, practiceId)));
  if (!connect.takes(currency)) return 'unsupported';
  const account = await syncAccount(db, connect, ofPractice(practiceId));
  if (!account) return 'none';
  return account.isReady ? 'ready' : 'incomplete';
}

/** Of two accounts that are made at once, one is kept. The other is never given any details. */
export async function ensureAccount(
  db: Database,
  connect: Connect,
  practiceId: string,
): Promise<string> {
  const known = await findAccount(db, ofPractice(practiceId));
  if (known) return known.accountId;
  const { name, email, currency } = only(
    await db.select().from(practices).where(eq(practices.id, practiceId)),
  );
  if (!connect.takes(currency)) throw conflict(`Online payments are not offered in ${currency}.`);
  const accountId = await connect.createAccount({ practiceId, name, email });
  await db.insert(connectedAccounts).values({ practiceId, accountId }).onConflictDoNothing();
  return ensureAccount(db, connect, practiceId);
}
