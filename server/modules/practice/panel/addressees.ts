import { and, eq } from 'drizzle-orm';
import type { Database } from '@server/db/database';
import { proxies } from '@server/db/schema/family';
import { findProxies } from '@server/http/proxies';
import { recipientsOf, type Recipient } from './recipients';

export interface Addressee extends Pick<Recipient, 'email' | 'about'> {
  /** Null for someone who has no login. */
  pathTo: Recipient['pathTo'] | null;
}

/**
 * For mail that needs no login, such as a visit's reminder. A login's address has been verified, so
 * the chart's own is used only where nobody logs in, and never once it is a former guardian's.
 */
export async function addresseesOf(
  db: Database,
  patient: { id: string; firstName: string; email: string | null },
  practiceId: string,
  now: Date,
): Promise<Addressee[]> {
  const { id: patientId, email } = patient;
  const recipients = await recipientsOf(db, { patientId, practiceId }, now);
  return recipients.length > 0 || !email ? recipients : addresseeAt(db, patient, email, now);
}

/** Whoever is at an address that has no login to the record, unless that is a former guardian. */
export async function addresseeAt(
  db: Database,
  { id: patientId, firstName }: { id: string; firstName: string },
  email: string,
  now: Date,
): Promise<Addressee[]> {
  const ofAddress = and(eq(proxies.patientId, patientId), eq(proxies.email, email));
  const named = await findProxies(db, ofAddress, now);
  if (named.length === 0) return [{ email, about: null, pathTo: null }];
  const stillStands = named.some(
    ({ proxy, isOutgrown }) => proxy.status !== 'ended' && !isOutgrown,
  );
  return stillStands ? [{ email, about: firstName, pathTo: null }] : [];
}
