import { and, eq } from 'drizzle-orm';
import { profile, type ProviderProfile } from '@core/contract/profile';
import { fullName } from '@core/people/name';
import type { Database } from '../../db/database';
import { accounts, providerProfiles } from '../../db/schema/accounts';
import { memberships, practices } from '../../db/schema/practices';
import { notFound } from '../../http/refusal';
import { implement } from '../../http/route';
import type { Caller } from '../../http/scope';
import { findPracticeByCode } from '../practices/practice-code';
import { loadPicture, pictureIdOf, pictureUrl, storePicture } from './pictures';

async function readProfile(db: Database, { accountId, email }: Caller): Promise<ProviderProfile> {
  const [row] = await db
    .select()
    .from(providerProfiles)
    .where(eq(providerProfiles.accountId, accountId));
  if (!row) throw notFound();
  const awaiting = await db
    .select({ name: practices.name })
    .from(memberships)
    .innerJoin(practices, eq(practices.id, memberships.practiceId))
    .where(and(eq(memberships.accountId, accountId), eq(memberships.status, 'requested')));
  const { firstName, middleName, lastName, phoneNumber, npi, specialties, licenseNumber } = row;
  return {
    id: accountId,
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
    awaitingPractices: awaiting.map(({ name }) => name),
  };
}

export const profileRoutes = implement(profile, {
  getProviderProfile: ({ db, scope }) => readProfile(db, scope.caller),

  updateProviderProfile: ({ db: outer, scope: { caller }, body: { profileImage, ...details } }) =>
    outer.transaction(async (db) => {
      const before = await readProfile(db, caller);
      const keepsPicture = profileImage === undefined || profileImage === before.profileImage;
      const pictureId = keepsPicture
        ? undefined
        : await pictureIdOf(db, caller, 'profileImage', profileImage);
      await db
        .update(providerProfiles)
        .set({ ...details, pictureId })
        .where(eq(providerProfiles.accountId, caller.accountId));
      const after = await readProfile(db, caller);
      // Saving the form unchanged must not cost "Bélanger" its accent.
      if (fullName(after) !== fullName(before)) {
        await db
          .update(accounts)
          .set({ displayName: fullName(after) })
          .where(eq(accounts.id, caller.accountId));
      }
      return after;
    }),

  completeOnboarding: ({ db: outer, scope: { caller }, body, now }) =>
    outer.transaction(async (db) => {
      const { accountId } = caller;
      if (body.uid !== accountId) throw notFound();
      const practice = await findPracticeByCode(db, body.practiceId);
      const updated = await db
        .update(providerProfiles)
        .set({ licenseNumber: body.licenseNumber, specialties: body.specialties, onboardedAt: now })
        .where(eq(providerProfiles.accountId, accountId))
        .returning();
      if (updated.length === 0) throw notFound();

      const member = { practiceId: practice.id, accountId };
      await db
        .insert(memberships)
        .values({ ...member, status: 'requested', createdAt: now })
        .onConflictDoNothing();
      const waiting = await db.$count(
        memberships,
        and(
          eq(memberships.practiceId, practice.id),
          eq(memberships.accountId, accountId),
          eq(memberships.status, 'requested'),
        ),
      );
      return { success: true, practiceName: practice.name, awaitsApproval: waiting > 0 };
    }),

  uploadPicture: async (call) => ({
    url: await storePicture(call, call.scope.caller, call.body, call.now),
  }),

  getPicture: (call) => loadPicture(call, call.scope.caller, call.params.pictureId),
});
