import { eq, isNotNull } from 'drizzle-orm';
import type { Context } from '@core/account/sessions/session';
import { AuthError } from '@core/account/sign-in/auth-error';
import { fullName } from '@core/people/name';
import { only, type Database } from '@server/db/database';
import { accounts, type PendingRegistration } from '@server/db/schema/accounts';
import { conflict, invalid } from '@server/http/refusal';
import { ensureProfile } from '@server/modules/account/profile/save-profile';
import { findStanding, type Account } from '@server/modules/account/sessions/contexts';
import { noSuchInvitation } from '@server/modules/account/sign-in/invitation-token';
import type { Registrar, SignUp } from '@server/modules/account/sign-in/sign-in-routes';
import { createPractice } from '@server/modules/practice/details/create-practice';
import { attachAccount, createPatient } from '@server/modules/practice/panel/patient-row';
import {
  claimStaffInvitation,
  proveStaffInvitation,
} from '@server/modules/practice/staff/accept-invitation';
import type { ProvenIdentity } from '@server/services/identity/id-token';
import { claimAfterSignUp, proveInvitation } from './claim-invitation';
import { claimProxy, proveProxyInvitation } from './claim-proxy';

async function check(
  db: Database,
  email: string,
  signUp: SignUp,
  now: Date,
): Promise<PendingRegistration> {
  const { userType, practiceProfile, providerProfile, patientProfile, invitation } = signUp;
  if (signUp.staffInvitation) {
    const { token, contact } = signUp.staffInvitation;
    const invitationId = await proveStaffInvitation(db, { token, email }, now);
    return { userType: 'provider', invitedStaff: { invitationId, contact } };
  }
  if (userType === 'provider') return { userType, practiceProfile, providerProfile };
  const proxyId = invitation && (await proveProxyInvitation(db, { ...invitation, email }, now));
  if (proxyId) return { userType, proxyId };
  if (invitation)
    return {
      userType,
      invitationId: (await proveInvitation(db, { ...invitation, email }, now)).id,
    };
  if (!patientProfile)
    throw invalid({ patientProfile: "Enter the patient's name and date of birth" });
  return { userType, patientProfile };
}

function nameIn(pending: PendingRegistration): string | undefined {
  const person = pending.providerProfile ?? pending.patientProfile ?? pending.invitedStaff?.contact;
  return person && fullName(person);
}

/** Nothing but the account's row exists until the email is proven, so signing up again replaces it all. */
async function register(
  db: Database,
  proven: ProvenIdentity,
  signUp: SignUp,
  now: Date,
): Promise<Account> {
  const { issuer, subject, email } = proven;
  const pendingRegistration = await check(db, email, signUp, now);
  const typed = { email, pendingRegistration, displayName: nameIn(pendingRegistration) ?? email };
  const [account] = await db
    .insert(accounts)
    .values({ issuer, subject, createdAt: now, ...typed })
    .onConflictDoUpdate({
      target: [accounts.issuer, accounts.subject],
      set: typed,
      setWhere: isNotNull(accounts.pendingRegistration),
    })
    .returning();
  if (!account) throw new AuthError('auth/email-already-in-use');
  return account;
}

/** False when the invitation that the sign-up rested on no longer holds. */
async function fulfil(
  db: Database,
  account: Account,
  pending: PendingRegistration,
  now: Date,
): Promise<boolean> {
  const { invitationId, invitedStaff, patientProfile, providerProfile, practiceProfile } = pending;
  if (pending.proxyId) return claimProxy(db, pending.proxyId, account, now);
  if (invitationId) return claimAfterSignUp(db, invitationId, account, now);
  if (invitedStaff) {
    if (!(await claimStaffInvitation(db, invitedStaff.invitationId, account, now))) return false;
    await ensureProfile(db, account.id, invitedStaff.contact);
  } else if (patientProfile) {
    const patientId = await createPatient(db, { ...patientProfile, email: account.email }, now);
    await attachAccount(db, patientId, account.id, now);
  } else {
    await ensureProfile(db, account.id, providerProfile ?? { firstName: '', lastName: '' });
    if (practiceProfile) await createPractice(db, account.id, practiceProfile, now);
  }
  return true;
}

/** For an account that opens nothing of its own: its login was detached, or it only acts for others. */
async function registerAgain(
  outer: Database,
  known: Account,
  signUp: SignUp,
  now: Date,
): Promise<Account> {
  const assertVacant = async (db: Database): Promise<void> => {
    const { contexts, hasSecondFactor } = await findStanding(db, known.id);
    const isInUse = (context: Context): boolean =>
      // A sign-up asks for no code, so it adds nothing to a login that is guarded by one.
      hasSecondFactor || context.kind !== 'patient' || !context.proxy;
    if (contexts.some(isInUse)) throw new AuthError('auth/email-already-in-use');
  };
  await assertVacant(outer);
  const pending = await check(outer, known.email, signUp, now);
  return outer.transaction(async (db) => {
    const account = only(
      await db
        .update(accounts)
        .set({ displayName: nameIn(pending) ?? known.displayName })
        .where(eq(accounts.id, known.id))
        .returning(),
    );
    // Again, now that the account is locked.
    await assertVacant(db);
    if (!(await fulfil(db, account, pending, now))) throw noSuchInvitation();
    return account;
  });
}

/** Turns what was typed at sign-up into a profile, a practice, a membership or a record. */
async function activate(outer: Database, { id, email }: Account, now: Date): Promise<void> {
  const isActive = await outer.transaction(async (db) => {
    const thisAccount = eq(accounts.id, id);
    const [account] = await db.select().from(accounts).where(thisAccount).for('update');
    const pending = account?.pendingRegistration;
    if (!pending) return account !== undefined;
    // Another sign-up may have replaced this one since the caller looked.
    if (account.email !== email) throw new AuthError('auth/failed');

    if (!(await fulfil(db, account, pending, now))) {
      // With no row, the same login can sign up afresh.
      await db.delete(accounts).where(thisAccount);
      return false;
    }
    await db.update(accounts).set({ pendingRegistration: null }).where(thisAccount);
    return true;
  });
  if (!isActive) {
    throw conflict(
      'Your invitation was cancelled or has run out. Ask the practice for a new one, or register without it. Use the same password either way.',
    );
  }
}

export const registrar: Registrar = { register, registerAgain, activate };
