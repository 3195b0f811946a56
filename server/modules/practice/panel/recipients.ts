import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import { ACTING_FOR } from '@core/account/sessions/acting-for';
import type { ProxyRole } from '@core/people/proxy';
import type { Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { proxies } from '@server/db/schema/family';
import { notifications } from '@server/db/schema/notifications';
import { patientAccounts } from '@server/db/schema/patients';
import { findActingProxies } from '@server/http/proxies';
import { notify, type Notice } from '@server/modules/account/notifications/notify';

/** Whom some news concerns, and where it comes from. */
export interface Concerned {
  patientId: string;
  /** A guardian hears only from the practice that granted their access. */
  practiceId: string;
  isKeptFromGuardians?: boolean;
}

export interface Recipient {
  role: 'self' | ProxyRole;
  email: string;
  /** Where their notifications go. */
  contextId: string;
  /** The patient's given name, for a guardian or carer, who may act for several people. */
  about: string | null;
  /** A path in the app, made to open this record whichever one the login had open last. */
  pathTo: (path: string) => string;
}

function inContext(contextId: string): Recipient['pathTo'] {
  return (path) => `${path}${path.includes('?') ? '&' : '?'}${ACTING_FOR}=${contextId}`;
}

async function findSelf(db: Database, patientId: string): Promise<Recipient[]> {
  const logins = await db
    .select({
      email: accounts.email,
      others: db.$count(proxies, eq(proxies.accountId, accounts.id)),
    })
    .from(patientAccounts)
    .innerJoin(accounts, eq(accounts.id, patientAccounts.accountId))
    .where(eq(patientAccounts.patientId, patientId));
  return logins.map(({ email, others }) => ({
    role: 'self',
    email,
    contextId: patientId,
    about: null,
    pathTo: others > 0 ? inContext(patientId) : (path): string => path,
  }));
}

/** Everyone who logs in to this record and may hear the news: the patient, their guardians and their carers. */
export async function recipientsOf(
  db: Database,
  { patientId, practiceId, isKeptFromGuardians }: Concerned,
  now: Date = new Date(),
): Promise<Recipient[]> {
  const self = await findSelf(db, patientId);
  if (isKeptFromGuardians) return self;
  const mayHear = and(
    eq(proxies.patientId, patientId),
    or(isNull(proxies.practiceId), eq(proxies.practiceId, practiceId)),
  );
  const acting = await findActingProxies(db, mayHear, now);
  return [
    ...self,
    ...acting.map(({ proxy, email, patient }) => ({
      role: proxy.role,
      email,
      contextId: proxy.id,
      about: patient.firstName,
      pathTo: inContext(proxy.id),
    })),
  ];
}

export async function hasRecipients(db: Database, concerned: Concerned): Promise<boolean> {
  return (await recipientsOf(db, concerned)).length > 0;
}

/** A text that speaks to the patient, for someone who reads it on their behalf. */
export function addressed({ about }: Recipient, text: string): string {
  return about ? `For ${about}: ${text}` : text;
}

/** By notification alone. Answers who was told. */
export async function notifyPatient(
  db: Database,
  concerned: Concerned,
  notice: Notice,
  now: Date,
): Promise<Recipient[]> {
  const recipients = await recipientsOf(db, concerned, now);
  for (const recipient of recipients)
    await notify(
      db,
      [recipient.contextId],
      { ...notice, text: addressed(recipient, notice.text) },
      now,
    );
  return recipients;
}

/** For what is the patient's own business. Answers their login, if they have one. */
export async function notifyInPerson(
  db: Database,
  patientId: string,
  notice: Notice,
  now: Date,
): Promise<Recipient | undefined> {
  const [self] = await findSelf(db, patientId);
  if (self) await notify(db, [self.contextId], notice, now);
  return self;
}

/** Takes back the notifications that lead guardians and carers to something that is now kept from them. */
export async function untellProxies(db: Database, patientId: string, link: string): Promise<void> {
  const theirs = db
    .select({ id: proxies.id })
    .from(proxies)
    .where(eq(proxies.patientId, patientId));
  await db
    .delete(notifications)
    .where(and(inArray(notifications.contextId, theirs), eq(notifications.link, link)));
}
