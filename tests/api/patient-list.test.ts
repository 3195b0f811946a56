import { describe, expect, it } from 'vitest';
import { patients } from '@core/chart/patients/contract';
import { aDryRun } from '../support/move-in';
import { aChart, aPatient, aPractice, type Practice } from '../support/people';
import { readPatientList } from '../support/tables';

const listed = async ({ owner }: Practice, body = {}) =>
  (await owner.call(patients.queryPatients, { body })).data.map(
    ({ firstName, status }) => `${firstName} ${status}`,
  );
const exported = async ({ owner }: Practice, body = {}) =>
  Buffer.from((await owner.call(patients.exportPatients, { body })).bytes);

describe('archiving', () => {
  it('takes a patient off one practice’s list, where a search and a filter still find them', async () => {
    const [practice, other] = [await aPractice(), await aPractice()];
    const { patientId } = await aPatient({ of: [practice] });
    await aChart(other, { firstName: 'Bo' });
    await practice.owner.call(patients.archivePatient, { patientId });
    expect(await listed(practice)).toEqual([]);
    expect(await listed(practice, { search: 'quill' })).toEqual(['Ada archived']);
    expect(await listed(practice, { status: 'archived' })).toEqual(['Ada archived']);
    expect(await listed(other)).toEqual(['Bo no-login']);

    await practice.owner.call(patients.unarchivePatient, { patientId });
    expect(await listed(practice)).toEqual(['Ada active']);
  });

  it('is not shown to the patient', async () => {
    const practice = await aPractice();
    const patient = await aPatient({ of: [practice] });
    const { patientId } = patient;
    await practice.owner.call(patients.archivePatient, { patientId });
    expect(await patient.call(patients.getPatientDetail, { patientId })).toMatchObject({
      status: 'active',
    });
  });
});

describe('a likely duplicate', async () => {
  const practice = await aPractice();
  const NORA = { firstName: 'Nora', lastName: 'Bélanger', birthDate: '1979-03-04' };
  await aChart(practice, { ...NORA, email: 'home@example.com', phone: '6085550142' });
  await aChart(await aPractice(), { ...NORA, firstName: 'Elsewhere' });

  it.each([
    ['the same person typed plainly', { firstName: 'NORA', lastName: 'belanger' }, 1],
    ['a nickname', { firstName: 'Nonie' }, 1],
    ['a married name', { lastName: 'Reyes' }, 1],
    ['swapped names', { firstName: 'Bélanger', lastName: 'Nora' }, 1],
    [
      'a mistyped birth date with the same phone',
      { birthDate: '1979-04-03', phone: '+16085550142' },
      1,
    ],
    [
      'a child with the family’s email',
      { firstName: 'Luc', birthDate: '2015-01-01', email: 'home@example.com' },
      0,
    ],
    ['a stranger with the same birthday', { firstName: 'Bo', lastName: 'Lee' }, 0],
  ])('%s', async (_, changes, count) => {
    const { matches } = await practice.owner.call(patients.findDuplicates, {
      body: { people: [{ ...NORA, ...changes }] },
    });
    expect(matches[0]?.map(({ firstName }) => firstName)).toEqual(Array(count).fill('Nora'));
  });
});

describe('importing', () => {
  const ANN = { firstName: 'Ann', lastName: 'Lee', birthDate: '1980-01-01' };

  it('adds nobody twice, even when sent twice at once, and keeps twins apart', async () => {
    const practice = await aPractice();
    const body = { patients: [ANN, { ...ANN, firstName: 'Amy' }, { ...ANN, firstName: 'ANN' }] };
    const outcomes = await Promise.all(
      ['one', 'another'].map((key) => practice.owner.send(patients.importPatients, { body }, key)),
    );
    expect(outcomes.map((outcome) => Number(outcome.body.added)).sort((a, b) => a - b)).toEqual([
      0, 2,
    ]);
    expect(await listed(practice)).toEqual(['Amy no-login', 'Ann no-login']);
  });

  it('saves nothing when one row is refused, and names it', async () => {
    const practice = await aPractice();
    const refusal = await practice.owner.send(patients.importPatients, {
      body: { patients: [ANN, { ...ANN, birthDate: '1980-02-30' }] },
    });
    expect(refusal).toMatchObject({
      status: 422,
      body: { fields: { 'patients.1.birthDate': 'Enter a real date, from 1900 on' } },
    });
    expect(await listed(practice)).toEqual([]);
  });

  it('takes 5,000 at a time', async () => {
    const { owner } = await aPractice();
    const many = Array.from({ length: 5000 }, (_, day) => ({
      ...ANN,
      birthDate: new Date(day * 86_400_000).toISOString().slice(0, 10),
    }));
    expect(await owner.call(patients.importPatients, { body: { patients: many } })).toEqual({
      added: 5000,
      repeated: 0,
    });
  });
});

describe('exporting', async () => {
  const practice = await aPractice();
  const id = await aChart(practice, {
    firstName: '-Ann',
    lastName: '李',
    gender: 'other',
    genderOther: '=HYPERLINK("x")',
    email: '+tag@example.com',
    phone: '+442079460958',
  });
  await aChart(practice, {
    firstName: 'Bo',
    lastName: "O'Grady",
    gender: 'male',
    sex: 'female',
    phone: '442079460958',
  });
  await aChart(await aPractice(), { firstName: 'Elsewhere' });

  it('follows the filters, and keeps what looks like a formula as text', async () => {
    expect((await exported(practice, { gender: 'other' })).toString().split('\r\n')).toEqual([
      '\ufeffLast name,First name,Middle name,Date of birth,Gender,Email,Phone,Status,Patient ID,Withheld,Sex at birth,Preferred name,Pronouns,Tags',
      `李,"'-Ann",,1984-05-17,"'=HYPERLINK(""x"")","'+tag@example.com","'+442079460958",No login,${id},,,,,`,
      '',
    ]);
  });

  it('gives a file that imports whole elsewhere, and adds nobody at home', async () => {
    const file = await exported(practice);
    expect((await aDryRun(practice.owner, 'patients', file)).counts).toEqual({ known: 2 });
    expect((await readPatientList(file)).patients).toMatchObject([
      {
        firstName: 'Bo',
        lastName: "O'Grady",
        gender: 'male',
        sex: 'female',
        phone: '442079460958',
      },
      {
        firstName: '-Ann',
        lastName: '李',
        genderOther: '=HYPERLINK("x")',
        email: '+tag@example.com',
        phone: '+442079460958',
      },
    ]);
  });
});
