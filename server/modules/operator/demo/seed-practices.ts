import { and, eq } from 'drizzle-orm';
import type { Registration } from '@core/account/sign-in/contract';
import { fullName } from '@core/people/name';
import { only } from '@server/db/database';
import { accounts, providerProfiles } from '@server/db/schema/accounts';
import { branches, membershipBranches, memberships, roles } from '@server/db/schema/practices';
import { DEMO_ACCOUNTS, demoEmail, type DemoLogin } from './demo-accounts';
import { asStaff, enrol, withLogin } from './enrol';
import { DEMO_TIME_ZONE, momentAgo, type Staff, type StaffCast, type Stage } from './stage';

type PracticeProfile = NonNullable<Registration['practiceProfile']>;

const JUNIPER_HILL: PracticeProfile = {
  practiceName: 'Juniper Hill Health',
  practiceEmail: demoEmail('juniper-hill'),
  address: 'Suite 200',
  street: '100 Example Avenue',
  city: 'Madison',
  state: 'WI',
  zip: '53703',
  primaryPhoneNumber: '6085550100',
  faxNumber: '6085550101',
  timeZone: DEMO_TIME_ZONE,
};

const SAMPLE_CREEK: PracticeProfile = {
  practiceName: 'Sample Creek Family Medicine',
  practiceEmail: demoEmail('sample-creek'),
  address: 'Unit 4',
  street: '27 Placeholder Road',
  city: 'Bend',
  state: 'OR',
  zip: '97701',
  primaryPhoneNumber: '5415550100',
  timeZone: 'America/Los_Angeles',
};

interface Provider extends Pick<
  typeof providerProfiles.$inferInsert,
  'phoneNumber' | 'npi' | 'specialties' | 'licenseNumber'
> {
  login: DemoLogin;
  joinedDaysAgo: number;
}

// The NPIs pass their check digit, but begin with 9: those that are issued begin with 1 or 2.
const OWNER: Provider = {
  login: 'owner',
  joinedDaysAgo: 800,
  phoneNumber: '6085550102',
  npi: '9900000016',
  specialties: ['Internal medicine', 'Preventive medicine'],
  licenseNumber: 'DEMO-1001',
};

const CLINICIAN: Provider = {
  login: 'clinician',
  joinedDaysAgo: 790,
  phoneNumber: '6085550103',
  npi: '9900000024',
  specialties: ['Family medicine'],
  licenseNumber: 'DEMO-1002',
};

const FRONT_DESK: Provider = { login: 'frontdesk', joinedDaysAgo: 785, phoneNumber: '6085550104' };

const OTHER_OWNER: Provider = {
  login: 'other-owner',
  joinedDaysAgo: 300,
  phoneNumber: '5415550102',
  npi: '9900000032',
  specialties: ['Family medicine'],
  licenseNumber: 'DEMO-2001',
};

async function enrolProvider(
  stage: Stage,
  { login, joinedDaysAgo, npi = null, ...details }: Provider,
  practiceProfile?: PracticeProfile,
): Promise<string> {
  const at = momentAgo(stage, joinedDaysAgo);
  const { firstName, lastName } = DEMO_ACCOUNTS[login];
  const providerProfile = { firstName, lastName, npi: npi ?? '' };
  const signUp = { userType: 'provider', providerProfile, practiceProfile } as const;
  const accountId = await enrol(stage, withLogin(stage, login), signUp, at);
  await stage.db
    .update(providerProfiles)
    .set({ ...details, npi, onboardedAt: details.licenseNumber ? at : null })
    .where(eq(providerProfiles.accountId, accountId));
  return accountId;
}

async function hire(
  stage: Stage,
  { practiceId }: Staff,
  provider: Provider,
  roleName: string,
): Promise<Staff> {
  const { db } = stage;
  const accountId = await enrolProvider(stage, provider);
  const role = only(
    await db
      .select()
      .from(roles)
      .where(and(eq(roles.practiceId, practiceId), eq(roles.name, roleName))),
  );
  const branch = only(await db.select().from(branches).where(eq(branches.practiceId, practiceId)));
  const createdAt = momentAgo(stage, provider.joinedDaysAgo);
  const membership = only(
    await db
      .insert(memberships)
      .values({ practiceId, accountId, roleId: role.id, status: 'active', createdAt })
      .returning(),
  );
  await db.insert(membershipBranches).values({ membershipId: membership.id, branchId: branch.id });
  return asStaff(stage, accountId);
}

export async function seedOperator(stage: Stage): Promise<void> {
  await stage.db.insert(accounts).values({
    ...withLogin(stage, 'operator'),
    displayName: fullName(DEMO_ACCOUNTS.operator),
    isOperator: true,
    createdAt: momentAgo(stage, 820),
  });
}

export async function seedPractices(stage: Stage): Promise<StaffCast> {
  const owner = await asStaff(stage, await enrolProvider(stage, OWNER, JUNIPER_HILL));
  return {
    owner,
    clinician: await hire(stage, owner, CLINICIAN, 'Clinician'),
    frontDesk: await hire(stage, owner, FRONT_DESK, 'Front desk'),
    otherOwner: await asStaff(stage, await enrolProvider(stage, OTHER_OWNER, SAMPLE_CREEK)),
  };
}
