import { faker } from '@faker-js/faker/locale/en';
import type { Gender } from '@core/people/gender';
import { foldForSearch } from '@core/people/name';
import type { Sex } from '@core/people/sex';
import { utcDateOf, type CalendarDate } from '@core/time/calendar-date';
import type { RecordScope } from '@server/http/scope';
import { keepTexts } from '@server/modules/care/imported/imported-texts';
import { invite } from '@server/modules/chart/invitations/send-invitation';
import { createPatient } from '@server/modules/practice/panel/patient-row';
import { DEMO_ACCOUNTS, demoEmail } from './demo-accounts';
import { enrolPatient, linkCare, withLogin, withoutLogin } from './enrol';
import { fillChart } from './fill-chart';
import { atChart, momentAgo, type StaffCast, type Stage } from './stage';

const SEED = 1;
const COUNTS = { active: 19, invited: 5, noLogin: 5 };

interface Person {
  firstName: string;
  lastName: string;
  gender: Gender;
  sex: Sex | null;
  birthDate: CalendarDate;
  email: string;
  phone: string;
}

/** Names that software tends to get wrong, by their place in the panel. */
const CHOSEN: Record<number, Partial<Person>> = {
  0: { firstName: 'Siobhán', lastName: "O'Grady", gender: 'female', sex: 'female' },
  1: { firstName: '明', lastName: '李', gender: 'male', sex: 'male', email: demoEmail('ming.li') },
  2: { firstName: 'Rowan', lastName: 'Ashby-Nguyễn', gender: 'non-binary', sex: 'female' },
  20: { firstName: 'José', lastName: 'de la Peña', gender: 'male', sex: null },
};

function invent({ now }: Stage, place: number): Person {
  const sex = faker.helpers.arrayElement(['female', 'male'] as const);
  const person = {
    firstName: faker.person.firstName(sex),
    lastName: faker.person.lastName(),
    gender: sex,
    sex,
    birthDate: utcDateOf(faker.date.birthdate({ mode: 'age', min: 24, max: 76, refDate: now })),
    // 555-0100 to 555-0199 are set aside for fiction.
    phone: `60855501${20 + place}`,
    ...CHOSEN[place],
  };
  const login = foldForSearch(`${person.firstName}.${person.lastName}`).replaceAll(' ', '');
  return { email: demoEmail(login), ...person };
}

async function addActive(stage: Stage, { clinician }: StaffCast, person: Person): Promise<string> {
  const joinedDaysAgo = faker.number.int({ min: 3, max: 420 });
  const joined = momentAgo(stage, joinedDaysAgo);
  const patient = await enrolPatient(stage, withoutLogin(person.email), person, joined);
  await linkCare(stage, clinician, patient.patientId, joined);
  await fillChart(stage, faker, {
    patient,
    clinician: atChart(clinician, patient.patientId),
    phone: person.phone,
    joinedDaysAgo,
  });
  return patient.patientId;
}

async function addInvited(stage: Stage, { frontDesk }: StaffCast, person: Person): Promise<string> {
  // Recent enough for the link in the mailbox to work for another week.
  const at = momentAgo(stage, faker.number.int({ min: 1, max: 6 }));
  const patientId = await createPatient(stage.db, person, at);
  await linkCare(stage, frontDesk, patientId, at);
  await invite(stage, atChart(frontDesk, patientId), person.email, at);
  return patientId;
}

/** They came from the practice's earlier system. */
async function addChart(
  stage: Stage,
  { frontDesk }: StaffCast,
  person: Person,
  place: number,
): Promise<string> {
  const at = momentAgo(stage, faker.number.int({ min: 10, max: 200 }));
  const patientId = await createPatient(stage.db, { ...person, email: null }, at);
  await linkCare(stage, frontDesk, patientId, at);
  const fields = [{ label: 'Referred by', text: 'A friend' }];
  await keepTexts(stage.db, frontDesk, [{ patientId, oldId: `P-${1000 + place}`, fields }], at);
  return patientId;
}

/** Juniper Hill's other patients, the same people at every seeding. Returns their ids. */
export async function seedPanel(stage: Stage, staff: StaffCast): Promise<string[]> {
  faker.seed(SEED);
  const panel: string[] = [];
  for (const [add, count] of [
    [addActive, COUNTS.active],
    [addInvited, COUNTS.invited],
    [addChart, COUNTS.noLogin],
  ] as const) {
    for (let added = 0; added < count; added += 1)
      panel.push(await add(stage, staff, invent(stage, panel.length), panel.length));
  }

  const newcomer = invent(stage, panel.length);
  const asked = momentAgo(stage, 1);
  const { patientId } = await enrolPatient(stage, withoutLogin(newcomer.email), newcomer, asked);
  await linkCare(stage, staff.frontDesk, patientId, asked, 'requested');
  return panel;
}

export async function seedOtherPatient(
  stage: Stage,
  { otherOwner }: StaffCast,
): Promise<RecordScope> {
  faker.seed(SEED);
  const joinedDaysAgo = 210;
  const joined = momentAgo(stage, joinedDaysAgo);
  const { firstName, lastName } = DEMO_ACCOUNTS['other-patient'];
  const profile = {
    firstName,
    lastName,
    birthDate: '1971-09-08',
    gender: 'male',
    sex: 'male',
  } as const;
  const patient = await enrolPatient(stage, withLogin(stage, 'other-patient'), profile, joined);
  await linkCare(stage, otherOwner, patient.patientId, joined);
  const clinician = atChart(otherOwner, patient.patientId);
  await fillChart(stage, faker, { patient, clinician, phone: '5415550110', joinedDaysAgo });
  return patient;
}
