import { eq, isNotNull } from 'drizzle-orm';
import { AuthError } from '@core/auth/auth-error';
import type { Registration, UserType } from '@core/contract/sign-in';
import { fullName, withoutAccents } from '@core/people/name';
import type { Database } from '../../db/database';
import { accounts, providerProfiles, type PendingRegistration } from '../../db/schema/accounts';
import { conflict, invalid } from '../../http/refusal';
import type { ProvenIdentity } from '../../services/identity/id-token';
import { claimAfterSignUp, proveInvitation } from '../invitations/claim';
import { attachAccount, createPatient } from '../patients/patient-row';
import { createPractice } from '../practices/create-practice';
import type { Account } from './contexts';

type SignUp = Registration & { userType: UserType };

async function check(
  db: Database,
  email: string,
  signUp: SignUp,
  now: Date,
): Promise<PendingRegistration> {
  const { userType, practiceProfile, providerProfile, patientProfile, invitation } = signUp;
  if (userType === 'provider') return { userType, practiceProfile, providerProfile };
  if (invitation)
    return {
      userType,
      invitationId: (await proveInvitation(db, { ...invitation, email }, now)).id,
    };
  if (!patientProfile)
    throw invalid({ patientProfile: "Enter the patient's name and date of birth" });
  return { userType, patientProfile };
}

/** Nothing but the account's row exists until the email is proven, so signing up again replaces it all. */
export async function register(
  db: Database,
  proven: ProvenIdentity,
  signUp: SignUp,
  now: Date,
): Promise<Account> {
  const { issuer, subject } = proven;
  const email = proven.email.toLowerCase();
  const pendingRegistration = await check(db, email, signUp, now);
  const person = pendingRegistration.providerProfile ?? pendingRegistration.patientProfile;
  const typed = { pendingRegistration, displayName: person ? fullName(person) : email };
  const [account] = await db
    .insert(accounts)
    .values({ issuer, subject, email, createdAt: now, ...typed })
    .onConflictDoUpdate({
      target: [accounts.issuer, accounts.subject],
      set: typed,
      setWhere: isNotNull(accounts.pendingRegistration),
    })
    .returning();
  if (!account) throw new AuthError('auth/email-already-in-use');
  return account;
}

async function activateProvider(
  db: Database,
  accountId: string,
  pending: PendingRegistration,
  now: Date,
): Promise<void> {
  const { providerProfile: person, practiceProfile } = pending;
  // The legal name is ASCII. The name as typed stays on the account, and is the one shown.
  await db.insert(providerProfiles).values({
    accountId,
    firstName: withoutAccents(person?.firstName ?? ''),
    middleName: person?.middleName ? withoutAccents(person.middleName) : null,
    lastName: withoutAccents(person?.lastName ?? ''),
    npi: person?.npi,
  });
  if (practiceProfile) await createPractice(db, accountId, practiceProfile, now);
}

/** Turns what was typed at sign-up into a profile, a practice or a record. */
export async function activate(outer: Database, accountId: string, now: Date): Promise<void> {
  const isActive = await outer.transaction(async (db) => {
    const thisAccount = eq(accounts.id, accountId);
    const [account] = await db.select().from(accounts).where(thisAccount).for('update');
    const pending = account?.pendingRegistration;
    if (!pending) return account !== undefined;

    if (pending.invitationId) {
      if (!(await claimAfterSignUp(db, pending.invitationId, account, now))) {
        // With no row, the same login can sign up afresh.
        await db.delete(accounts).where(thisAccount);
        return false;
      }
    } else if (pending.patientProfile) {
      const patientId = await createPatient(
        db,
        { ...pending.patientProfile, email: account.email },
        now,
      );
      await attachAccount(db, patientId, accountId, now);
    } else {
      await activateProvider(db, accountId, pending, now);
    }
    await db.update(accounts).set({ pendingRegistration: null }).where(thisAccount);
    return true;
  });
  if (!isActive) {
    throw conflict(
      'Your invitation was cancelled. Ask the practice for a new one, or register as a patient with the same password.',
    );
  }
}
