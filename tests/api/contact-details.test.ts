import { describe, expect, it } from 'vitest';
import { fhir } from '@core/chart/fhir/contract';
import { merging } from '@core/chart/merging/contract';
import { patients } from '@core/chart/patients/contract';
import { desk } from '@core/chart/patients/desk-contract';
import { careLinks } from '@core/chart/sharing/contract';
import { sections } from '@core/record/intake/section-contract';
import { exportedFiles } from '../support/exported';
import { mailTo } from '../support/mailbox';
import { aChart, aPatient, aPractice, aStaffMember } from '../support/people';
import { anEmail, type Person } from '../support/person';
import { readPatientList } from '../support/tables';

const practice = await aPractice();
const { owner } = practice;
const frontDesk = await aStaffMember(practice, 'Front desk');
const { upsert, ofPatient } = sections.generalInformation;

const tagsOf = async (person: Person, patientId: string) =>
  (await person.call(patients.getPatientDetail, { patientId })).tags;
const tag = (patientId: string, ...add: string[]) =>
  frontDesk.call(desk.tagPatient, { patientId, body: { add } });

const LIST = `First name,Middle name,Last name,DOB,Email,Mobile,Home phone,Nickname,Pronouns,Address 1,Address 2,City,State,ZIP,Emergency contact,Emergency phone,Pharmacy,Insurance,Member ID,Tags
Maria,Elena,Ruiz,2015-04-20,home@example.com,608-555-0101,608-555-0102,Lena,she/her,4 Elm St,Apt 2,Boston,MA,02108.0,Eva Ruiz,608-555-0103,Corner Drugs,Lakemont,0012A,Twin; New
Maria,Sofia,Ruiz,2015-04-20,home@example.com,608-555-0101,(608) 555-0101,,,,,,,,,soon,None,Lakemont,1.23457E+11,twin`;

it('restores a ZIP code’s leading zero, and saves no spreadsheet’s error as a detail', async () => {
  const { patients: read, remarks } = await readPatientList(
    'Name,DOB,State,ZIP,Group number\nAnn Lee,1980-01-02,MA,2108,#REF!\nBo Lee,1980-01-03,NSW,2000,7',
  );
  expect(read.map(({ address }) => address?.postalCode)).toEqual(['02108', '2000']);
  expect(read.map(({ insurance }) => insurance?.groupNumber)).toEqual([undefined, '7']);
  expect(remarks).toMatchObject([{ row: 2, reason: expect.stringContaining('#REF!') }]);
});

it('never puts a second policy’s member ID with the first insurer', async () => {
  const list = await readPatientList(
    'Name,DOB,Insurance 1,Member ID 1,Insurance 2,Member ID 2\nAnn Lee,1980-01-02,Lakemont,,Bayside,B77',
  );
  expect(list.patients[0]?.insurance).toEqual({ insurer: 'Lakemont' });
  expect(list.good[0]?.fields.map(({ label }) => label)).toEqual(['Insurance 2', 'Member ID 2']);
});

it('imports contact details, and keeps twins apart who share all but a middle name', async () => {
  const list = await readPatientList(LIST);
  expect(list.remarks.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
    '3 May be Maria Elena Ruiz of row 2',
    '3 Emergency phone (soon) is kept only as imported text. Please enter a valid phone number',
    '3 Member ID (1.23457E+11) is kept only as imported text. A spreadsheet has rounded it',
  ]);
  const body = { patients: list.good.map(({ person }) => person) };
  expect(await frontDesk.call(patients.importPatients, { body })).toEqual({
    added: 2,
    repeated: 0,
  });
  expect(await frontDesk.call(patients.importPatients, { body })).toEqual({
    added: 0,
    repeated: 2,
  });

  const find = async (filter: object) =>
    (await frontDesk.call(patients.queryPatients, { body: filter })).data;
  expect(await find({ tag: 'TWIN' })).toHaveLength(2);
  const found = await find({ tag: 'new', search: 'lena ruiz' });
  expect(found).toMatchObject([
    { middleName: 'Elena', preferredName: 'Lena', tags: ['new', 'twin'] },
  ]);
  const { patientId } = found[0]!;
  expect(await frontDesk.call(ofPatient, { patientId })).toMatchObject({
    secondPhone: '6085550102',
    insurance: { memberId: '0012A' },
  });

  const person = await owner.call(fhir.fhirReadPatient, { patientId });
  expect(person).toMatchObject({
    name: [{ family: 'Ruiz' }, { use: 'nickname', given: ['Lena'] }],
    telecom: [{ value: '6085550101' }, { value: '6085550102' }, { value: 'home@example.com' }],
    address: [{ line: ['4 Elm St', 'Apt 2'], city: 'Boston', state: 'MA', postalCode: '02108' }],
    contact: [{ name: { text: 'Eva Ruiz' } }, { organization: { display: 'Corner Drugs' } }],
  });
  expect(await owner.call(fhir.fhirSearchPatients, { _id: patientId })).toMatchObject({
    entry: [{ resource: person }],
  });
  const files = Object.values(await exportedFiles(owner, patientId)).join('\n');
  for (const text of [
    '4 Elm St, Apt 2, Boston, MA 02108',
    'Lakemont, member ID 0012A',
    '"Coverage"',
  ])
    expect(files).toContain(text);
});

it('merges an address or a policy whole or not at all, and parts the tags again with an undo', async () => {
  const [patientId, chartId] = [await aChart(practice), await aChart(practice)];
  await frontDesk.call(upsert, { patientId, body: { address: { line1: '4 Elm St' } } });
  const theirs = {
    address: { line1: '9 Oak St', city: 'Boston' },
    insurance: { insurer: 'Lakemont' },
    pronouns: 'she/her',
  };
  await frontDesk.call(upsert, { patientId: chartId, body: theirs });
  await tag(patientId, 'kept');
  await tag(chartId, 'folded');
  const { mergeId } = await owner.call(merging.mergeCharts, { patientId, body: { chartId } });
  const merged = await owner.call(ofPatient, { patientId });
  expect([merged.address, merged.insurance, merged.pronouns]).toEqual([
    { line1: '4 Elm St' },
    theirs.insurance,
    'she/her',
  ]);
  expect(await tagsOf(owner, patientId)).toEqual(['folded', 'kept']);
  await owner.call(merging.undoMerge, { patientId, mergeId, body: { stay: [], leave: [] } });
  expect(await owner.call(patients.getPatientDetail, { patientId })).toMatchObject({
    tags: ['kept'],
    pronouns: null,
  });
  expect(await tagsOf(owner, chartId)).toEqual(['folded']);
});

it('keeps tags from the patient and from another practice, and with the chart when its link ends and resumes', async () => {
  const other = await aPractice();
  const patient = await aPatient({ of: [practice] });
  const { patientId } = patient;
  const linkId = (await patient.call(careLinks.listCareLinks)).data[0]!.id;
  async function join({ code, owner: approver }) {
    await patient.call(careLinks.requestCareLink, { body: { practiceId: code } });
    const { id } = (await patient.call(careLinks.listCareLinks)).data.find(
      ({ status }) => status === 'requested',
    )!;
    await approver.call(careLinks.answerPatientRequest, { linkId: id, body: { approve: true } });
  }
  await join(other);
  await tag(patientId, ' Pays  Late ');
  expect([await tagsOf(patient, patientId), await tagsOf(other.owner, patientId)]).toEqual([
    [],
    [],
  ]);
  expect(await other.owner.call(desk.listTags)).toEqual({ tags: [] });
  expect(Object.values(await exportedFiles(patient, patientId)).join()).not.toContain('pays late');

  await patient.call(careLinks.endCareLink, { linkId });
  await tag(patientId, 'left');
  await join(practice);
  expect(await tagsOf(owner, patientId)).toEqual(['left', 'pays late']);
});

it('hides every detail from the list, its export, the chart’s export and FHIR once they are withheld', async () => {
  const patient = await aPatient({ of: [practice] });
  const { patientId } = patient;
  const hush = 'Hushword';
  await patient.call(upsert, {
    body: {
      preferredName: hush,
      pronouns: hush,
      address: { city: hush },
      pharmacy: { name: hush },
      insurance: { memberId: hush },
    },
  });
  async function showing() {
    const answers = [
      await owner
        .call(patients.queryPatients, { body: { search: hush } })
        .then(({ total }) => total > 0 && hush),
      await owner.call(patients.getPatientDetail, { patientId }),
      new TextDecoder().decode((await owner.call(patients.exportPatients, { body: {} })).bytes),
      await owner.call(fhir.fhirReadPatient, { patientId }),
      await owner.call(fhir.fhirSearchPatients, { _id: patientId }),
      Object.values(await exportedFiles(owner, patientId)).join(),
    ];
    return answers.map((answer) => JSON.stringify(answer).includes(hush));
  }
  expect(await showing()).toEqual(Array(6).fill(true));
  const linkId = (await patient.call(careLinks.listCareLinks)).data[0]!.id;
  await patient.call(careLinks.setWithheldParts, {
    linkId,
    body: { withheld: ['general-information'] },
  });
  expect(await showing()).toEqual(Array(6).fill(false));
});

describe('inviting many', () => {
  it('sends each adult one invitation, and none to an address that may be a relative’s', async () => {
    const own = await aPractice();
    const [mother, couple, clinical] = [anEmail(), anEmail(), anEmail()];
    const people = [
      { email: mother },
      { email: mother, birthDate: '2015-04-20' },
      { email: couple },
      { email: couple },
      {},
      { email: clinical },
    ];
    const patientIds: string[] = [];
    for (const person of people) patientIds.push(await aChart(own, person));
    await own.owner.call(sections.nutritionDiets.upsert, {
      patientId: patientIds[5],
      body: { lunch: 'Soup' },
    });
    const clerk = await aStaffMember(own, 'Front desk');
    const listed = (await clerk.call(desk.listInvitable, { body: {} })).patients;
    expect(
      patientIds.map((id) => listed.find(({ patientId }) => patientId === id)!.obstacle),
    ).toEqual([null, 'child', 'shared-email', 'shared-email', 'no-email', null]);

    const foreign = anEmail();
    patientIds.push(await aChart(practice, { email: foreign }));
    const send = async () =>
      (await clerk.call(desk.inviteMany, { body: { patientIds } })).outcomes
        .map(({ outcome }) => outcome)
        .join(' ');
    expect(await send()).toBe('sent skipped skipped skipped skipped held skipped');
    expect(await send()).not.toMatch(/sent|held/);
    const counts = await Promise.all(
      [mother, couple, clinical, foreign].map(async (to) => (await mailTo(to)).length),
    );
    expect(counts).toEqual([1, 0, 0, 0]);
  });
});
