import { describe, expect, it } from 'vitest';
import { intake } from '@core/record/intake/contract';
import { sections } from '@core/record/intake/section-contract';
import { aChart, aPatient, aPractice, aStaffMember } from '../support/people';
import type { Person } from '../support/person';

const practice = await aPractice();
const { owner } = practice;
const section = 'nutrition-diets';
const { upsert } = sections.nutritionDiets;

async function aRecordWithDraft() {
  const patient = await aPatient({ of: [practice] });
  const target = { patientId: patient.patientId, section };
  const type = (person: Person, lunch: string) =>
    person.call(intake.saveDraft, { ...target, body: { baseVersion: 0, answers: { lunch } } });
  const typed = async (person: Person) =>
    (await person.call(intake.getDraft, target)).draft?.answers.lunch;
  await type(patient, 'Lentil s');
  return { patient, patientId: patient.patientId, type, typed };
}

describe('a draft', () => {
  it('keeps half-typed text as it is, across sign-ins', async () => {
    const patient = await aPatient();
    const body = { baseVersion: 0, answers: { phone: '(608) 5', firstName: ' ', birthDate: null } };
    await patient.call(intake.saveDraft, { section: 'general-information', body });
    await patient.signIn();
    expect(await patient.call(intake.getDraft, { section: 'general-information' })).toEqual({
      draft: body,
    });
  });

  it('is its author’s alone, though staff see that the patient has one', async () => {
    const { patient, patientId, type, typed } = await aRecordWithDraft();
    const typedAt = new Date().toISOString();
    expect(await typed(owner)).toBeUndefined();
    const all = await owner.call(intake.getIntake, { patientId });
    expect(all.sections).toHaveLength(11);
    expect(all.sections.find(({ key }) => key === section)).toMatchObject({
      patientDraftAt: typedAt,
      hasOwnDraft: false,
    });
    expect(JSON.stringify(all)).not.toContain('Lentil');

    await type(owner, 'Skips');
    expect(await typed(patient)).toBe('Lentil s');
    expect(await typed(await aStaffMember(practice, 'Clinician'))).toBeUndefined();
  });

  it('belongs to one chart and one section', async () => {
    const { patientId, type } = await aRecordWithDraft();
    await type(owner, 'Skips');
    for (const elsewhere of [
      { patientId: await aChart(practice), section },
      { patientId, section: 'social-history' },
    ]) {
      expect(await owner.call(intake.getDraft, elsewhere)).toEqual({ draft: null });
    }
  });

  it('outlives someone else’s save and its author’s refused one, but not a saved one', async () => {
    const { patient, patientId, typed } = await aRecordWithDraft();
    await owner.call(upsert, { patientId, body: { lunch: 'Skips' } });
    expect((await patient.send(upsert, { body: { version: 0 } })).status).toBe(409);
    expect(await typed(patient)).toBe('Lentil s');

    await patient.call(upsert, { body: { lunch: 'Lentil soup', version: 1 } });
    expect(await typed(patient)).toBeUndefined();
  });

  it('is replaced by the next, and discarded for its author only', async () => {
    const { patient, patientId, type, typed } = await aRecordWithDraft();
    await type(patient, 'Lentil so');
    await type(owner, 'Skips');
    await owner.call(intake.discardDraft, { patientId, section });
    expect([await typed(patient), await typed(owner)]).toEqual(['Lentil so', undefined]);
  });
});

it('keeps a draft when a save from another screen holds none of its answers', async () => {
  const patient = await aPatient();
  const [section, answers] = ['nutrition-diets', { lunch: 'Soup' }];
  const draft = async () => (await patient.call(intake.getDraft, { section })).draft;
  await patient.call(intake.saveDraft, { section, body: { baseVersion: 0, answers } });
  await patient.call(sections.nutritionDiets.upsert, { body: { dinner: 'Rice' } });
  expect(await draft()).toMatchObject({ answers });
  await patient.call(sections.nutritionDiets.upsert, { body: { lunch: 'Soup and bread' } });
  expect(await draft()).toBeNull();
});
