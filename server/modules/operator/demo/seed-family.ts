import { eq } from 'drizzle-orm';
import { fullName } from '@core/people/name';
import { birthdayAt } from '@core/people/proxy';
import { only } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { proxies } from '@server/db/schema/family';
import { setTags } from '@server/modules/practice/panel/link-tags';
import { createPatient } from '@server/modules/practice/panel/patient-row';
import { nameGuardian } from '@server/modules/record/family/name-guardian';
import { startGeneralInformation } from '@server/modules/record/intake/contact-details';
import { authorshipOf } from '@server/modules/record/ownership/authorship';
import { DEMO_ACCOUNTS, demoEmail } from './demo-accounts';
import { linkCare, withLogin } from './enrol';
import { atChart, dateAgo, momentAgo, type StaffCast, type Stage } from './stage';

const HOUSEHOLD = {
  lastName: 'Solano',
  phone: '6085550164',
  address: { line1: '48 Larkspur Way', city: 'Madison', state: 'WI', postalCode: '53711' },
  emergencyContactName: 'Renata Solano',
  emergencyContactRelation: 'Mother',
  emergencyContactPhone: '6085550164',
  pharmacy: { name: 'Fernbrook Pharmacy', phone: '6085550129' },
};

const TWINS = [
  { firstName: 'Inés', gender: 'female', pronouns: 'she/her', memberId: 'LKM-204417-03' },
  { firstName: 'Mateo', gender: 'male', preferredName: 'Teo', memberId: 'LKM-204417-04' },
] as const;

const FATHER = { name: 'Hugo Solano', email: demoEmail('hugo.solano'), relation: 'Father' };

/** Nine-year-old twins. Their mother acts for both, and their father has yet to be granted access. */
export async function seedFamily(stage: Stage, { frontDesk }: StaffCast): Promise<void> {
  const { db } = stage;
  const at = momentAgo(stage, 60);
  const holder = withLogin(stage, 'parent');
  const mother = { name: fullName(DEMO_ACCOUNTS.parent), email: holder.email, relation: 'Mother' };
  const account = { ...holder, displayName: mother.name, createdAt: at };
  const { id: accountId } = only(await db.insert(accounts).values(account).returning());
  const birthDate = birthdayAt(dateAgo(stage, 100), -9);

  for (const [order, { memberId, ...twin }] of TWINS.entries()) {
    const insurance = { insurer: 'Lakemont Mutual', memberId, holder: mother.name };
    const answers = { ...HOUSEHOLD, ...twin, birthDate, email: mother.email, insurance };
    const chart = atChart(frontDesk, await createPatient(db, answers, at));
    await linkCare(stage, frontDesk, chart.patientId, at);
    await setTags(db, chart, ['pediatric', 'twin']);
    await startGeneralInformation(db, [{ ...chart, answers }], authorshipOf(chart), at);
    const { id } = await nameGuardian(db, chart, mother, momentAgo(stage, 60, order));
    await db
      .update(proxies)
      .set({ status: 'active', accountId, grantedBy: frontDesk.caller.displayName })
      .where(eq(proxies.id, id));
    await nameGuardian(db, chart, FATHER, momentAgo(stage, 59));
  }
}
