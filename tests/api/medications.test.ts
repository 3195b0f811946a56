import { describe, expect, it } from 'vitest';
import type { Input } from '@core/contract/endpoint';
import { intake } from '@core/record/intake/contract';
import { medications } from '@core/record/intake/medications/contract';
import { loadMedications } from '@server/modules/record/intake/medications/medication-list';
import { db } from '../support/backend';
import { DAY } from '../support/clock';
import { aPatient, aPractice } from '../support/people';

// The clock says March 16, 2026.

const LEVOTHYROXINE = {
  name: 'Levothyroxine',
  dose: '50 mcg',
  frequency: 'Daily',
  purpose: 'Thyroid',
  startedOn: '2025-01-10',
};

const practice = await aPractice();

async function aList() {
  const patient = await aPatient({ of: [practice] });
  return {
    patient,
    save: (body: Input<typeof medications.upsertMedicationStatement>['body']) =>
      patient.call(medications.upsertMedicationStatement, { body }),
    list: () => patient.call(medications.getMedicationStatements),
  };
}

describe('a medication', () => {
  it('reads back whole, to the patient and to staff', async () => {
    const { patient, save, list } = await aList();
    const { patientId } = patient;
    const saved = await save(LEVOTHYROXINE);

    expect(saved).toMatchObject({ ...LEVOTHYROXINE, patientId, kind: 'medication', version: 1 });
    expect((await list()).data).toEqual([saved]);
    expect(
      await practice.owner.call(medications.getPatientMedicationStatements, { patientId }),
    ).toEqual(await list());
  });

  it('keeps its id and what is omitted, clears with null and refuses a stale version', async () => {
    const { save } = await aList();
    const first = await save(LEVOTHYROXINE);
    const { id } = first;
    expect(await save({ id, purpose: null })).toMatchObject({
      ...LEVOTHYROXINE,
      id,
      purpose: null,
    });
    await expect(save(first)).rejects.toMatchObject({ status: 409, code: 'stale-version' });
  });

  it('needs a name, and dates in order', async () => {
    const { save, list } = await aList();
    await expect(save({ dose: '5 mg' })).rejects.toThrow('Enter the name');
    await expect(save({ ...LEVOTHYROXINE, stoppedOn: '2025-01-09' })).rejects.toThrow(
      'The stop date cannot be before the start date',
    );
    expect(await list()).toMatchObject({ data: [], version: 0 });
  });

  it('leaves the list when deleted, and stays in the history', async () => {
    const { patient, save, list } = await aList();
    const { id } = await save({ name: 'Zinc', dose: '15 mg' });
    await practice.owner.call(medications.deleteMedicationStatement, { medicationId: id });

    expect((await list()).data).toEqual([]);
    await expect(save({ id })).rejects.toMatchObject({ status: 404 });
    const history = await patient.call(intake.getSectionHistory, {
      section: 'medication-statements',
    });
    expect(history.data[0]).toMatchObject({
      author: { source: 'practice' },
      changes: [{ before: 'Zinc · 15 mg', after: null }],
    });
  });

  it('cannot be changed through another patient’s list', async () => {
    const [mine, theirs] = [await aList(), await aList()];
    const { id } = await theirs.save(LEVOTHYROXINE);
    await expect(mine.save({ id, dose: '1 mg' })).rejects.toMatchObject({ status: 404 });
    expect((await theirs.list()).data).toMatchObject([LEVOTHYROXINE]);
  });
});

describe('doses', () => {
  it('gain a period for a change, and none for a slip of the keyboard', async () => {
    const { save } = await aList();
    const { id } = await save(LEVOTHYROXINE);
    await save({ id, dose: '750 mcg', doseEdit: 'changed', doseChangedOn: '2025-06-01' });
    await save({ id, dose: '75 mcg', doseEdit: 'mistyped' });

    expect(await save({ id, dose: '88 mcg' })).toMatchObject({
      dose: '88 mcg',
      doses: [
        { dose: '50 mcg', frequency: 'Daily', from: null },
        { dose: '75 mcg', frequency: 'Daily', from: '2025-06-01' },
        { dose: '88 mcg', frequency: 'Daily', from: '2026-03-16' },
      ],
    });
    await expect(save({ id, dose: '1 mcg', doseChangedOn: '2025-07-01' })).rejects.toThrow(
      'Choose Mar 16, 2026 or later',
    );
  });

  it('can be planned ahead, and the listed one is that of the patient’s today', async () => {
    const { save, list } = await aList();
    const { id } = await save({ ...LEVOTHYROXINE, name: 'Prednisone', dose: '20 mg' });
    await save({ id, dose: '5 mg', doseChangedOn: '2026-03-30' });
    expect(await save({ id, dose: '10 mg', doseChangedOn: '2026-03-17' })).toMatchObject({
      dose: '20 mg',
      doses: [{ dose: '20 mg' }, { dose: '10 mg' }, { dose: '5 mg' }],
    });
    expect((await list()).data).toMatchObject([{ dose: '20 mg' }]);
    const [tomorrow] = await loadMedications(
      db,
      (await list()).patientId,
      new Date(Date.now() + DAY),
    );
    expect(tomorrow?.dose).toBe('10 mg');
    expect((await save({ id, stoppedOn: '2026-03-20' })).doses).toHaveLength(2);
  });

  it('can have a change moved to another day, or undone, and the history dates each', async () => {
    const { save, patient } = await aList();
    const { id } = await save(LEVOTHYROXINE);
    const {
      doses: [first, second],
      version,
    } = await save({ id, dose: '75 mcg' });
    const set = (body) => patient.call(medications.setDoses, { medicationId: id, body });
    await set({ version, doses: [first, { ...second, from: '2026-02-01' }] });
    const { data } = await patient.call(intake.getSectionHistory, {
      section: 'medication-statements',
    });
    expect(data[0]?.changes[0]?.after).toBe(
      'Levothyroxine · 50 mcg, Daily · for Thyroid · from Jan 10, 2025 · changed to 75 mcg, Daily on Feb 1, 2026',
    );
    await expect(set({ version, doses: [first] })).rejects.toMatchObject({ code: 'stale-version' });
    await expect(set({ doses: [first, { ...second, from: '2024-01-01' }] })).rejects.toThrow(
      'The start cannot be after',
    );
    expect(await set({ doses: [first] })).toMatchObject({ dose: '50 mcg', doses: [first] });
  });

  it('can change with no date given where it is already tomorrow', async () => {
    const { save } = await aList();
    const { id } = await save({ ...LEVOTHYROXINE, startedOn: '2026-03-17' });
    expect((await save({ id, dose: '75 mcg' })).doses.at(-1)?.from).toBe('2026-03-17');
  });
});

describe('the list', () => {
  it('is never cut into pages, and loses none of those added at once', async () => {
    const { save, list } = await aList();
    await Promise.all(Array.from({ length: 21 }, (_, index) => save({ name: `Herb ${index}` })));
    const { data, hasMore, version } = await list();
    expect([data.length, hasMore, version]).toEqual([21, false, 21]);
  });

  it('says "takes none" only when told so, and until something is taken', async () => {
    const { patient, save, list } = await aList();
    expect((await list()).takesNone).toBe(false);
    await patient.call(medications.confirmNoMedications);
    await save({ ...LEVOTHYROXINE, stoppedOn: '2025-12-01' });
    expect((await list()).takesNone).toBe(true);

    await save({ name: 'Zinc' });
    expect((await list()).takesNone).toBe(false);
    await expect(patient.call(medications.confirmNoMedications)).rejects.toThrow(
      'Zinc is on the list',
    );
  });
});

it('keeps a draft that says more of a medication than a save from elsewhere', async () => {
  const { save, patient } = await aList();
  const section = 'medication-statements';
  const answers = { name: 'Zinc', purpose: 'For my skin' };
  await patient.call(intake.saveDraft, { section, body: { baseVersion: 0, answers } });
  await save({ name: 'Zinc', dose: '5 mg', purpose: '' });
  expect((await patient.call(intake.getDraft, { section })).draft).toMatchObject({ answers });
});

it('keeps the draft of one medication when another is saved', async () => {
  const { save, patient } = await aList();
  const section = 'medication-statements';
  await patient.call(intake.saveDraft, {
    section,
    body: { baseVersion: 0, answers: { name: 'Zinc ' } },
  });
  await save(LEVOTHYROXINE);
  expect((await patient.call(intake.getDraft, { section })).draft).not.toBeNull();
  await save({ name: 'Zinc' });
  expect((await patient.call(intake.getDraft, { section })).draft).toBeNull();
});
