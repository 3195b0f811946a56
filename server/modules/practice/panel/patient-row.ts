import { and, eq, inArray, ne, notExists } from 'drizzle-orm';
import type { Demographics } from '@core/people/demographics';
import { foldForSearch, fullName } from '@core/people/name';
import { searchTextOf } from '@core/people/search';
import { only, type Database } from '@server/db/database';
import { accounts, providerProfiles } from '@server/db/schema/accounts';
import { proxies } from '@server/db/schema/family';
import { invitations, patientAccounts, patients } from '@server/db/schema/patients';
import { conflict } from '@server/http/refusal';
import { cancelInvitations } from './cancel-invitations';

export type Details = Pick<Demographics, 'firstName' | 'lastName' | 'birthDate'> &
  Partial<Demographics>;

export function demographicsOf(details: Details): Demographics {
  const { firstName, lastName, birthDate } = details;
  const {
    middleName = null,
    gender = null,
    genderOther = null,
    sex = null,
    email = null,
    phone = null,
    preferredName = null,
    pronouns = null,
  } = details;
  return {
    firstName,
    middleName,
    lastName,
    birthDate,
    gender,
    genderOther,
    sex,
    email,
    phone,
    preferredName,
    pronouns,
  };
}

export function toColumns(details: Details): Omit<typeof patients.$inferInsert, 'createdAt'> {
  const person = demographicsOf(details);
  return {
    ...person,
    searchText: searchTextOf(person),
    lastNameKey: foldForSearch(person.lastName),
    firstNameKey: foldForSearch(person.firstName),
  };
}

export async function createPatient(db: Database, details: Details, now: Date): Promise<string> {
  return only(
    await db
      .insert(patients)
      .values({ ...toColumns(details), createdAt: now })
      .returning(),
  ).id;
}

/** An account that is also a provider's keeps that name, which no other practice may change. */
async function nameAccountAfter(db: Database, patientId: string): Promise<void> {
  const patient = only(await db.select().from(patients).where(eq(patients.id, patientId)));
  const self = db
    .select({ id: patientAccounts.accountId })
    .from(patientAccounts)
    .where(and(eq(patientAccounts.patientId, patientId), eq(patientAccounts.relationship, 'self')));
  const profile = db
    .select()
    .from(providerProfiles)
    .where(eq(providerProfiles.accountId, accounts.id));
  await db
    .update(accounts)
    .set({ displayName: fullName(patient) })
    .where(and(inArray(accounts.id, self), eq(accounts.isOperator, false), notExists(profile)));
}

export async function updateDemographics(
  db: Database,
  patientId: string,
  details: Demographics,
): Promise<void> {
  const { email } = details;
  const before = only(
    await db.select({ email: patients.email }).from(patients).where(eq(patients.id, patientId)),
  );
  // The earlier address may have been mistyped, and so be a stranger's.
  if (email !== before.email)
    await cancelInvitations(db, patientId, email ? ne(invitations.email, email) : undefined);
  await db.update(patients).set(toColumns(details)).where(eq(patients.id, patientId));
  await nameAccountAfter(db, patientId);
}

export async function attachAccount(
  db: Database,
  patientId: string,
  accountId: string,
  now: Date,
): Promise<void> {
  const actsForThem = and(eq(proxies.patientId, patientId), eq(proxies.accountId, accountId));
  if (await db.$count(proxies, actsForThem))
    throw conflict('This invitation is for the patient, who needs an email address of their own.');
  const attached = await db
    .insert(patientAccounts)
    .values({ patientId, accountId, relationship: 'self', createdAt: now })
    .onConflictDoNothing()
    .returning();
  if (attached.length === 0)
    throw conflict('You have just accepted another invitation. Try this one again.');
  await nameAccountAfter(db, patientId);
}
