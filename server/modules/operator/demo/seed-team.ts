import { and, eq } from 'drizzle-orm';
import { RIGHTS } from '@core/contract/rights';
import { fullName } from '@core/people/name';
import type { Specialty } from '@core/people/specialties';
import { only } from '@server/db/database';
import { providerProfiles } from '@server/db/schema/accounts';
import { branches, membershipBranches, memberships, roles } from '@server/db/schema/practices';
import { changePractice } from '@server/modules/practice/details/change-practice';
import { createRole } from '@server/modules/practice/roles/change-roles';
import { askToJoin } from '@server/modules/practice/staff/join-requests';
import { inviteStaff } from '@server/modules/practice/staff/send-invitations';
import { demoEmail } from './demo-accounts';
import { asStaff, enrol, withoutLogin } from './enrol';
import {
  DEMO_TIME_ZONE,
  momentAgo,
  type Staff,
  type StaffCast,
  type Stage,
  type TeamCast,
} from './stage';

interface Clinician {
  firstName: string;
  lastName: string;
  npi: string;
  licenseNumber: string;
  specialties: Specialty[];
  daysAgo: number;
}

const MARCUS: Clinician = {
  firstName: 'Marcus',
  lastName: 'Feld',
  npi: '9900000040',
  licenseNumber: 'DEMO-1003',
  specialties: ['Internal medicine'],
  daysAgo: 410,
};

const SOFIA: Clinician = {
  firstName: 'Sofía',
  lastName: 'Navarro',
  npi: '9900000057',
  licenseNumber: 'DEMO-1004',
  specialties: ['Obstetrics and gynecology'],
  daysAgo: 150,
};

const APPLICANT: Clinician = {
  firstName: 'Theo',
  lastName: 'Brandt',
  npi: '9900000065',
  licenseNumber: 'DEMO-1005',
  specialties: ['Pediatrics'],
  daysAgo: 2,
};

const MIDDLETON = {
  name: 'Middleton',
  address: 'Building B',
  street: '48 Specimen Parkway',
  city: 'Middleton',
  state: 'WI',
  zip: '53562',
  emailAddress: demoEmail('middleton'),
  primaryPhoneNumber: '6085550110',
  timeZone: DEMO_TIME_ZONE,
};

async function enrolClinician(stage: Stage, clinician: Clinician): Promise<string> {
  const { licenseNumber, specialties, daysAgo, ...providerProfile } = clinician;
  const at = momentAgo(stage, daysAgo);
  const holder = withoutLogin(demoEmail(clinician.lastName.toLowerCase()));
  const accountId = await enrol(stage, holder, { userType: 'provider', providerProfile }, at);
  await stage.db
    .update(providerProfiles)
    .set({ licenseNumber, specialties, onboardedAt: at })
    .where(eq(providerProfiles.accountId, accountId));
  return accountId;
}

async function findRoleId({ db }: Stage, practiceId: string, name: string): Promise<string> {
  const named = and(eq(roles.practiceId, practiceId), eq(roles.name, name));
  return only(await db.select().from(roles).where(named)).id;
}

async function hire(stage: Stage, practiceId: string, clinician: Clinician): Promise<Staff> {
  const accountId = await enrolClinician(stage, clinician);
  await stage.db.insert(memberships).values({
    practiceId,
    accountId,
    roleId: await findRoleId(stage, practiceId, 'Clinician'),
    status: 'active',
    createdAt: momentAgo(stage, clinician.daysAgo),
  });
  return asStaff(stage, accountId);
}

/** A role of the practice's own making, an invitation to it, and a request to join. */
async function seedNewcomers(stage: Stage, owner: Staff, branchId: string): Promise<void> {
  const { db } = stage;
  const scope = { ...owner, rights: RIGHTS };
  const occasion = { ...stage, scope, now: momentAgo(stage, 9) };
  await changePractice(occasion, 'manage-roles', async (change) => {
    const { id: roleId } = await createRole(change, {
      name: 'Medical assistant',
      description: 'Prepares charts and runs the schedule. Does not sign off results.',
      rightIds: ['edit-patients', 'edit-charts', 'manage-appointments'],
    });
    await inviteStaff(change, demoEmail('assistant'), { roleId, branchIds: [branchId] });
  });
  const applicant = {
    accountId: await enrolClinician(stage, APPLICANT),
    displayName: fullName(APPLICANT),
  };
  await askToJoin(db, owner.practiceId, applicant, momentAgo(stage, APPLICANT.daysAgo));
}

/** Juniper Hill's second branch, and the rest of its people. */
export async function seedTeam(stage: Stage, { owner, frontDesk }: StaffCast): Promise<TeamCast> {
  const { db } = stage;
  const { practiceId } = owner;
  const madison = only(await db.select().from(branches).where(eq(branches.practiceId, practiceId)));
  const middleton = only(
    await db
      .insert(branches)
      .values({ ...MIDDLETON, practiceId, createdAt: momentAgo(stage, 420) })
      .returning(),
  );
  const marcus = await hire(stage, practiceId, MARCUS);
  const sofia = await hire(stage, practiceId, SOFIA);
  await db.insert(membershipBranches).values([
    { membershipId: sofia.caller.context.id, branchId: madison.id },
    ...[owner, frontDesk, marcus, sofia].map(({ caller }) => ({
      membershipId: caller.context.id,
      branchId: middleton.id,
    })),
  ]);
  await seedNewcomers(stage, owner, middleton.id);
  return {
    branchIds: { madison: madison.id, middleton: middleton.id },
    colleagues: [marcus, sofia],
  };
}
