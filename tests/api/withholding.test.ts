import { describe, expect, it } from 'vitest';
import { patients } from '@core/chart/patients/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { PARTS, type Part } from '@core/contract/parts';
import { intake } from '@core/record/intake/contract';
import { medications } from '@core/record/intake/medications/contract';
import { sections } from '@core/record/intake/section-contract';
import { everythingStored, SERVED } from '../support/backend';
import { partsMarkedIn } from '../support/marked-record';
import { aPatient, aPractice } from '../support/people';
import { aWatchedRecord, isRead } from '../support/practice-view';

// Generated from the contract: a new endpoint is tested here as soon as it is declared.

const { practice, inputsFor, readEverything, withhold } = await aWatchedRecord();

function showing(answers: Record<string, string>, part: Part) {
  return Object.keys(answers).filter((name) =>
    partsMarkedIn(answers[name]!, 'early').includes(part),
  );
}

it('shows a practice every part that is shared, in its export too', async () => {
  const answers = await readEverything();
  for (const part of PARTS) expect(showing(answers, part), part).toContain('exportRecord');
  const refused = Object.keys(answers).filter((name) => /^4(?!04)/.test(answers[name]!));
  // The record's invoice is for no visit.
  expect(refused).toEqual(['getSuperbillPdf']);
});

// Each part is withheld in its own three rounds of six. So for any two parts there is a round in
// which the first is withheld and the second is shared, at less than half the cost of one round each.
const ROUNDS = [0, 1, 2, 3, 4, 5];
const TRIPLES = ROUNDS.flatMap((a) =>
  ROUNDS.flatMap((b) => ROUNDS.filter((c) => a < b && b < c).map((c) => [a, b, c])),
);

it.each(ROUNDS.map((round) => [PARTS.filter((_, place) => TRIPLES[place]!.includes(round))]))(
  'shows nothing of what is withheld, and all the rest: %j',
  async (withheld) => {
    await withhold(withheld);
    const answers = await readEverything();
    for (const part of withheld) expect(showing(answers, part), part).toEqual([]);
    expect(PARTS.filter((part) => showing(answers, part).length === 0)).toEqual(withheld);
  },
);

it('refuses every write to a withheld part, and gives nothing away in answer to any other', async () => {
  await withhold([...PARTS]);
  const writes = SERVED.filter((each) => !isRead(each));
  const before = await everythingStored();
  for (const endpoint of writes) {
    const { access } = endpoint;
    if (access.kind !== 'record' || ['messages', 'forms'].includes(access.part)) continue;
    for (const input of inputsFor(endpoint)) {
      const { body } = await practice.owner.send(endpoint, input);
      expect(body.errorCode, endpoint.name).toBe('withheld');
    }
  }
  expect(await everythingStored()).toEqual(before);

  for (const endpoint of writes.filter(({ access }) => access.kind === 'chart')) {
    const { body } = await practice.owner.send(endpoint, inputsFor(endpoint)[0]);
    expect(partsMarkedIn(JSON.stringify(body), 'early'), endpoint.name).toEqual([]);
  }
});

async function aLink() {
  const clinic = await aPractice();
  const patient = await aPatient({ of: [clinic] });
  const linkId = (await patient.call(careLinks.listCareLinks)).data[0]!.id;
  return {
    owner: clinic.owner,
    patient,
    linkId,
    chart: { patientId: patient.patientId },
    keepBack: (...withheld: Part[]) =>
      patient.call(careLinks.setWithheldParts, { linkId, body: { withheld } }),
  };
}

it('finds a patient by name, and not by a phone number that is withheld', async () => {
  const { owner, patient, keepBack } = await aLink();
  await patient.call(sections.generalInformation.upsert, { body: { phone: '6085550142' } });
  const found = async (search: string) =>
    (await owner.call(patients.queryPatients, { body: { search } })).data;
  expect(await found('5550142')).toHaveLength(1);

  await keepBack('general-information');
  expect(await found('5550142')).toEqual([]);
  expect(await found('ada quill')).toMatchObject([
    {
      birthDate: '1984-05-17',
      phone: null,
      sectionsCompleted: 0,
      withheld: ['general-information'],
    },
  ]);
});

it('says in the exported list that contact details are withheld, and not missing', async () => {
  const { owner, keepBack } = await aLink();
  await keepBack('general-information', 'genetics');
  const file = await owner.call(patients.exportPatients, { body: {} });
  expect(new TextDecoder().decode(file.bytes)).toMatch(
    /,Withheld,Sex at birth,.*\r\n.*,"Email, phone, sex at birth, preferred name and pronouns",+\r\n$/,
  );
});

it('applies a choice made on a request from the moment of its approval', async () => {
  const [{ owner, code }, patient] = [await aPractice(), await aPatient()];
  await patient.call(careLinks.requestCareLink, { body: { practiceId: code } });
  const linkId = (await patient.call(careLinks.listCareLinks)).data[0]!.id;
  await patient.call(careLinks.setWithheldParts, {
    linkId,
    body: { withheld: ['medical-history'] },
  });
  await owner.call(careLinks.answerPatientRequest, { linkId, body: { approve: true } });
  const { allergies } = await owner.call(patients.getPatientDetail, {
    patientId: patient.patientId,
  });
  expect(allergies).toEqual({ status: 'withheld' });
});

it("lets nobody change another patient's link", async () => {
  const [{ linkId }, stranger] = [await aLink(), await aPatient()];
  for (const endpoint of [careLinks.setWithheldParts, careLinks.endCareLink]) {
    const body = 'body' in endpoint ? { withheld: ['labs'] } : undefined;
    expect((await stranger.send(endpoint, { linkId, body })).status).toBe(404);
  }
});

describe('what a practice entered in a withheld section', () => {
  it('stays in its banner, without what the patient wrote or the practice took back', async () => {
    const { owner, patient, linkId, chart, keepBack } = await aLink();
    const { upsert } = sections.medicalHistory;
    await patient.call(upsert, { body: { allergies: 'Shellfish' } });
    await owner.call(upsert, { ...chart, body: { allergies: 'Shellfish\nLatex\nPenicillin' } });
    await owner.call(upsert, { ...chart, body: { allergies: 'Shellfish\nPenicillin' } });
    await keepBack('medical-history');
    await patient.call(upsert, { body: { allergies: 'Pollen' } });

    const shown = { allergies: { status: 'withheld', ownEntries: 'Penicillin' } };
    expect(await owner.call(patients.getPatientDetail, chart)).toMatchObject(shown);
    await patient.call(careLinks.endCareLink, { linkId });
    expect(await owner.call(patients.getPatientDetail, chart)).toMatchObject(shown);
  });

  it('is its own medications alone', async () => {
    const { owner, patient, chart, keepBack } = await aLink();
    await patient.call(medications.upsertMedicationStatement, { body: { name: 'Sertraline' } });
    await owner.call(medications.upsertMedicationStatement, { ...chart, body: { name: 'Zinc' } });
    await keepBack('medication-statements');
    expect(
      await owner.call(intake.getOwnEntries, { ...chart, section: 'medication-statements' }),
    ).toMatchObject({ entries: [{ text: expect.stringMatching(/^Zinc/) }] });
  });

  it('is not the contact details that the patient gave at sign-up', async () => {
    const { owner, chart, keepBack } = await aLink();
    const body = { emergencyContactName: 'Luc' };
    await owner.call(sections.generalInformation.upsert, { ...chart, body });
    await keepBack('general-information');
    expect(
      await owner.call(intake.getOwnEntries, { ...chart, section: 'general-information' }),
    ).toMatchObject({ entries: [{ text: 'Luc' }] });
  });
});
