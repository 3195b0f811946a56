import { eq } from 'drizzle-orm';
import { providerProfileForm } from '@core/auth/profile-forms';
import { profile, type ProviderProfile } from '@core/contract/profile';
import type { Database } from '../../db/database';
import { providerProfiles } from '../../db/schema/accounts';
import { memberships, practices } from '../../db/schema/practices';
import { raised } from '../../db/version';
import { validate } from '../../http/read-input';
import { notFound } from '../../http/refusal';
import { implement } from '../../http/route';
import type { Caller } from '../../http/scope';
import { findPracticeByCode } from '../practices/practice-code';
import { askToJoin } from '../staff/join-requests';
import { loadPicture, pictureUrl, storePicture } from './pictures';
import { saveProfile } from './save-profile';

async function readProfile(db: Database, { accountId, email }: Caller): Promise<ProviderProfile> {
  const [row] = await db
    .select()
    .from(providerProfiles)
    .where(eq(providerProfiles.accountId, accountId));
  if (!row) throw notFound();
  const standings = await db
    .select({ name: practices.name, status: memberships.status })
    .from(memberships)
    .innerJoin(practices, eq(practices.id, memberships.practiceId))
    .where(eq(memberships.accountId, accountId));
  const practicesWhere = (wanted: 'requested' | 'inactive'): string[] =>
    standings.filter(({ status }) => status === wanted).map(({ name }) => name);
  const { firstName, middleName, lastName, phoneNumber, npi, specialties, licenseNumber } = row;
  return {
    id: accountId,
    version: row.version,
    email,
    profileImage: pictureUrl(row.pictureId),
    firstName,
    middleName,
    lastName,
    phoneNumber,
    npi,
    specialties,
    licenseNumber,
    // A disabled account cannot get this far.
    isActive: true,
    awaitingPractices: practicesWhere('requested'),
    inactivePractices: practicesWhere('inactive'),
  };
}

export const profileRoutes = implement(profile, {
  getProviderProfile: ({ db, scope }) => readProfile(db, scope.caller),

  updateProviderProfile: ({ db: outer, scope: { caller }, body }) =>
    outer.transaction(async (db) => {
      if ((await readProfile(db, caller)).npi) validate(providerProfileForm, body);
      await saveProfile(db, caller, caller.accountId, body);
      return readProfile(db, caller);
    }),

  completeOnboarding: ({ db: outer, scope: { caller }, body, now }) =>
    outer.transaction(async (db) => {
      const { accountId } = caller;
      if (body.uid !== accountId) throw notFound();
      const practice = await findPracticeByCode(db, body.practiceId);
      const awaitsApproval = await askToJoin(db, practice.id, caller, now);
      const updated = await db
        .update(providerProfiles)
        .set({
          licenseNumber: body.licenseNumber,
          specialties: body.specialties,
          onboardedAt: now,
          version: raised(providerProfiles.version),
        })
        .where(eq(providerProfiles.accountId, accountId))
        .returning();
      if (updated.length === 0) throw notFound();
      return { success: true, practiceName: practice.name, awaitsApproval };
    }),

  uploadPicture: (call) => storePicture(call, call.scope.caller, call.body, call.now),

  getPicture: (call) => loadPicture(call, call.scope.caller, call.params.pictureId),
});
