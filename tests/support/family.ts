import { eq } from 'drizzle-orm';
import { acceptInvitation } from '@core/chart/invitations/use-cases';
import { family } from '@core/record/family/contract';
import { practices } from '@server/db/schema/practices';
import { db } from './backend';
import { codeSentTo } from './mailbox';
import { aPatient, PATIENT, type Patient, type Practice } from './people';
import type { Person } from './person';

export const TWIN_BIRTH = '2012-06-01';

export function aParent() {
  return aPatient({ firstName: 'Rosa', lastName: 'Vale', birthDate: '1980-01-02' });
}

/** Follows the latest invitation, which leaves the person acting for that patient. */
export async function accept(person: Person, birthDate: string) {
  const body = { token: await codeSentTo(person.email), birthDate };
  return (await person.run(acceptInvitation, { body })).context.id;
}

export async function aGuardian(
  { owner }: Practice,
  patientId: string,
  { birthDate = TWIN_BIRTH, parent = undefined as Patient | undefined } = {},
) {
  const person = parent ?? (await aParent());
  const body = { name: 'Rosa Vale', email: person.email, relation: 'Mother', invite: true };
  await owner.call(family.nameGuardian, { patientId, body });
  return { ...person, proxyId: await accept(person, birthDate) };
}

/** For the adult of `aFullRecord`, at a practice that is given an age which no setting allows. */
export async function aGuardianOfAdult(practice: Practice, { patientId }: Patient) {
  await db.update(practices).set({ guardianAge: 99 }).where(eq(practices.id, practice.id));
  return aGuardian(practice, patientId, { birthDate: PATIENT.birthDate });
}

export async function aCarer(patient: Patient) {
  const person = await aParent();
  const body = { name: 'Rosa Vale', email: person.email, relation: 'Sister' };
  await patient.call(family.inviteCarer, { body });
  return { ...person, proxyId: await accept(person, PATIENT.birthDate) };
}
