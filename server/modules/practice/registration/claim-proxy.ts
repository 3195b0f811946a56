import { and, eq } from 'drizzle-orm';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { proxies } from '@server/db/schema/family';
import { patientAccounts } from '@server/db/schema/patients';
import { findProxies, type ProxyStanding } from '@server/http/proxies';
import { conflict, invalid, Refusal } from '@server/http/refusal';
import { limitFailures } from '@server/modules/account/sessions/attempts';
import {
  alreadyAccepted,
  hashToken,
  noSuchInvitation,
} from '@server/modules/account/sign-in/invitation-token';
import { tellOfProxy } from '@server/modules/practice/panel/proxy-notices';

/** The practice, or for a carer the patient. */
export function inviterOf({ practiceName, patient }: ProxyStanding): string {
  return practiceName ?? patient.firstName;
}

/** Undefined if the token is not a guardian's or carer's. */
export async function findProxyInvitation(
  db: Database,
  token: string,
  now: Date,
): Promise<ProxyStanding | undefined> {
  const [found] = await findProxies(db, eq(proxies.tokenHash, hashToken(token)), now);
  if (!found) return undefined;
  if (found.isOutgrown || found.isPaused) throw noSuchInvitation();
  if (found.proxy.status === 'active') throw alreadyAccepted(inviterOf(found));
  if (!found.proxy.expiresAt || found.proxy.expiresAt <= now)
    throw new Refusal(
      'not-found',
      `This invitation has expired. Ask ${inviterOf(found)} for a new one.`,
    );
  return found;
}

/** The patient's birth date guards against a mistyped address. Not for a transaction, which would forget wrong guesses. */
export async function proveProxyInvitation(
  db: Database,
  given: { token: string; email: string; birthDate: CalendarDate },
  now: Date,
): Promise<string | undefined> {
  const found = await findProxyInvitation(db, given.token, now);
  if (!found) return undefined;
  const { proxy, patient } = found;
  if (proxy.email !== given.email)
    throw conflict(`This invitation is for ${proxy.email}. Use that address to accept it.`);
  return limitFailures(db, `invitation:${proxy.id}`, now, async () => {
    if (given.birthDate === patient.birthDate) return proxy.id;
    throw invalid({ birthDate: `This is not the date of birth in ${patient.firstName}’s record.` });
  });
}

/** For an invitation that has been proved. False if it no longer holds. Call this in a transaction. */
export async function claimProxy(
  db: Database,
  id: string,
  { id: accountId, email }: { id: string; email: string },
  now: Date,
): Promise<boolean> {
  const isOpen = and(eq(proxies.id, id), eq(proxies.status, 'invited'), eq(proxies.email, email));
  await db.select({ id: proxies.id }).from(proxies).where(isOpen).for('no key update');
  const [found] = await findProxies(db, isOpen, now);
  if (!found || found.isOutgrown || found.isPaused) return false;
  const { proxy } = found;
  const isOwn = and(
    eq(patientAccounts.accountId, accountId),
    eq(patientAccounts.patientId, proxy.patientId),
  );
  if (await db.$count(patientAccounts, isOwn)) throw conflict('This is your own record.');

  await db.update(proxies).set({ status: 'active', accountId, since: now }).where(isOpen);
  // A new account has only its address for a name.
  await db
    .update(accounts)
    .set({ displayName: proxy.name })
    .where(and(eq(accounts.id, accountId), eq(accounts.displayName, email)));
  await tellOfProxy(db, { ...found, proxy: { ...proxy, accountId } }, 'acceptProxy', now);
  return true;
}
