import { and, eq, type SQL } from 'drizzle-orm';
import type { Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { careLinks, patients } from '@server/db/schema/patients';
import { branches, memberships } from '@server/db/schema/practices';
import { notFound, Refusal, sharingEnded } from '@server/http/refusal';
import type { PatientRow } from '@server/modules/record/ownership/change-record';
import { isBookable } from './providers';
import { readVisit, type BranchRow, type FullVisit } from './read-visits';

// Bookings that could clash take turns, because they share a patient or a provider. To avoid
// deadlock, the locks are always taken in one order: patient, branch, provider.

/** Follows the id of a chart that was joined to a record. */
export async function lockRecord(db: Database, patientId: string): Promise<PatientRow> {
  const [patient] = await db
    .select()
    .from(patients)
    .where(eq(patients.id, patientId))
    .for('no key update');
  if (!patient) throw notFound();
  return patient.joinedTo ? lockRecord(db, patient.joinedTo) : patient;
}

/** Returns the id of the record, if the practice may book for it. */
export async function lockBookablePatient(
  db: Database,
  practiceId: string,
  patientId: string,
): Promise<string> {
  const { id, deletedAt, copyOf } = await lockRecord(db, patientId);
  const link = and(
    eq(careLinks.practiceId, practiceId),
    eq(careLinks.patientId, id),
    eq(careLinks.status, 'active'),
  );
  if ((await db.$count(careLinks, link)) === 0) throw notFound();
  if (copyOf) throw sharingEnded();
  if (deletedAt) throw new Refusal('not-found', 'This patient has deleted their account.');
  return id;
}

/** Every change to a visit holds its patient's lock, so the second reading is the last word. */
export async function lockVisit(db: Database, id: string, within: SQL): Promise<FullVisit> {
  await lockRecord(db, (await readVisit(db, id, within)).visit.patientId);
  return readVisit(db, id, within);
}

/** Shared, so that bookings do not wait for each other, but a deletion waits for them. */
export async function lockBranch(db: Database, practiceId: string, id: string): Promise<BranchRow> {
  const [branch] = await db
    .select()
    .from(branches)
    .where(and(eq(branches.id, id), eq(branches.practiceId, practiceId)))
    .for('share');
  if (!branch) throw notFound();
  if (branch.deletedAt)
    throw new Refusal('not-found', `${branch.name} has been deleted. Choose another branch.`);
  return branch;
}

export interface Provider {
  name: string;
  isBookable: boolean;
}

export async function lockProvider(
  db: Database,
  practiceId: string,
  id: string,
): Promise<Provider> {
  const [provider] = await db
    .select({ name: accounts.displayName, isBookable })
    .from(memberships)
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .where(and(eq(memberships.id, id), eq(memberships.practiceId, practiceId)))
    .for('no key update', { of: memberships });
  if (!provider) throw notFound();
  return provider;
}

export function assertBookable(provider: Provider): void {
  if (!provider.isBookable)
    throw new Refusal(
      'not-found',
      `${provider.name} does not take visits. Choose another provider.`,
    );
}

/** In the order of their ids, so that two changes to the same providers cannot wait for each other. */
export async function lockProviders(
  db: Database,
  practiceId: string,
  ids: string[],
): Promise<void> {
  for (const id of new Set(ids.toSorted())) assertBookable(await lockProvider(db, practiceId, id));
}
