import { describe, expect, it, vi } from 'vitest';
import { preferences } from '@core/account/preferences/contract';
import { plans } from '@core/care/plans/contract';
import { BLANK_PLAN } from '@core/care/plans/plan';
import { today } from '@core/care/today/contract';
import { trials } from '@core/care/trials/contract';
import { patients } from '@core/chart/patients/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { allergies } from '@core/record/allergies/contract';
import { doses } from '@core/record/doses/contract';
import { medications } from '@core/record/intake/medications/contract';
import { metrics } from '@core/record/wearables/contract';
import { queueDailyReminders } from '@server/modules/care/today/reminders';
import { entriesDuring } from '../support/audit-entries';
import { db, services } from '../support/backend';
import { aPublishedPlan } from '../support/care-rows';
import { mailTo } from '../support/mailbox';
import { aPatient, aPractice } from '../support/people';
import { withhold } from '../support/shared-record';

// The clock stands at 15:00 UTC on March 16, 2026.
const TODAY = '2026-03-16';

async function aTaker() {
  const practice = await aPractice();
  const patient = await aPatient({ of: [practice] });
  const { id: medicationId } = await patient.call(medications.upsertMedicationStatement, {
    body: { name: 'Metformin', dose: '500 mg', frequency: 'Twice a day', startedOn: '2026-03-10' },
  });
  const ids = { patientId: patient.patientId, medicationId };
  const mark = (status, more = {}) =>
    patient.send(doses.markDose, {
      body: { medicationId, date: TODAY, slot: 'dose-1', status, ...more },
    });
  return { practice, owner: practice.owner, patient, ids, mark };
}

it('marks a dose once, changes the mark and takes it back', async () => {
  const { owner, patient, ids, mark } = await aTaker();
  const statuses = async () =>
    (await patient.call(today.getSchedule, ids)).days[0].lines.map(({ status }) => status);
  await Promise.all([mark('taken'), mark('taken')]);
  await mark('skipped', { date: '2026-03-15', slot: 'dose-2' });
  expect(await statuses()).toEqual(['taken', null]);
  expect(await owner.call(doses.getDoseLog, ids)).toMatchObject({ due: 14, taken: 1, skipped: 1 });
  await mark('skipped');
  expect(await statuses()).toEqual(['skipped', null]);
  await mark(null);
  expect(await owner.call(doses.getDoseLog, ids)).toMatchObject({ due: 14, taken: 0, skipped: 1 });
});

it("takes marks only for the patient's own doses, by the patient's own day", async () => {
  const [{ patient, mark }, other] = [await aTaker(), await aTaker()];
  expect((await mark('taken', { slot: 'dose-3' })).status).toBe(409);
  expect((await mark('taken', { date: '2026-03-09' })).status).toBe(409);
  expect((await mark('taken', { medicationId: other.ids.medicationId })).status).toBe(404);
  expect((await mark('taken', { date: '2026-03-17' })).status).toBe(422);
  await patient.call(preferences.updatePreferences, { body: { timeZone: 'Pacific/Auckland' } });
  expect((await mark('taken', { date: '2026-03-17' })).status).toBe(200);
});

it('withholds the log and the schedule with the medications', async () => {
  const { practice, owner, ids, mark } = await aTaker();
  await mark('taken');
  await withhold(practice, ids.patientId, ['medication-statements']);
  for (const read of [doses.getDoseLog, today.getSchedule])
    expect(await owner.call(read, ids)).toEqual({ patientId: ids.patientId, withheld: true });
});

it('leaves a practice the marks that were made before the link ended', async () => {
  const { owner, patient, ids, mark } = await aTaker();
  await mark('taken');
  const [{ id: linkId }] = (await patient.call(careLinks.listCareLinks)).data;
  await patient.call(careLinks.endCareLink, { linkId });
  await mark('taken', { slot: 'dose-2' });
  const { lines } = (await owner.call(today.getSchedule, ids)).days[0];
  expect(lines.map(({ status }) => status)).toEqual(['taken', null]);
});

describe("a plan's dose that is not on the list", () => {
  async function aPlanOf(...rows: string[][]) {
    const practice = await aPractice();
    const patient = await aPatient({ of: [practice] });
    const { patientId } = patient;
    const treatments = rows.map(([name, dose, frequency]) => ({
      kind: 'medication',
      name,
      dose,
      frequency,
      purpose: '',
    }));
    const plan = await aPublishedPlan(practice.owner, patientId, { treatments });
    return {
      practice,
      patient,
      end: () => practice.owner.call(plans.endPlan, { patientId, planId: plan.id }),
      lines: async () => (await patient.call(today.getSchedule, { patientId })).days[0].lines,
      listed: async () =>
        (await patient.call(medications.getPatientMedicationStatements, { patientId })).data,
      take: ({ planned }, more = {}, by = patient) =>
        by.send(today.takePlannedDose, { body: { ...planned, date: TODAY, ...more } }),
    };
  }

  it('is listed once and marked, however many taps arrive together', async () => {
    const { lines, listed, take } = await aPlanOf(['Metformin', '500 mg', 'Twice a day']);
    const [first, second] = await lines();
    await Promise.all([take(first), take(first), take(second)]);
    expect(await listed()).toMatchObject([{ name: 'Metformin', dose: '500 mg', startedOn: TODAY }]);
    expect(await lines()).toMatchObject(Array(2).fill({ status: 'taken', planned: null }));
  });

  it("leaves the same drug's other dose on the schedule", async () => {
    const { lines, listed, take } = await aPlanOf(
      ['Metformin', '500 mg', 'Every morning'],
      ['Metformin', '1000 mg', 'Every evening'],
    );
    await take((await lines())[0]);
    const [morning, evening] = await lines();
    expect(morning).toMatchObject({ status: 'taken', warnings: [] });
    expect(evening).toMatchObject({ group: 'evening', status: null, warnings: [] });
    await take(evening);
    const amounts = new Set((await listed()).map(({ dose }) => dose));
    expect(amounts).toEqual(new Set(['500 mg', '1000 mg']));
  });

  it('warns of an allergy that was recorded since, and takes no mark', async () => {
    const { practice, patient, lines, take } = await aPlanOf(['Amoxicillin', '500 mg', 'Noon']);
    const { patientId } = patient;
    const [offered] = await lines();
    await patient.call(allergies.addAllergy, { patientId, body: { substance: 'Penicillin' } });
    expect(await lines()).toMatchObject([
      { planned: null, warnings: [expect.stringContaining('allergy “Penicillin')] },
    ]);
    expect((await take(offered)).status).toBe(409);
    await withhold(practice, patientId, ['medical-history']);
    expect(await practice.owner.call(today.getSchedule, { patientId })).toMatchObject({
      days: [{ lines: [{ warnings: [] }] }],
    });
  });

  it('is logged as a change to the medications', async () => {
    const { patient, lines, take } = await aPlanOf(['Zinc', '5 mg', 'Noon']);
    const [zinc] = await lines();
    expect((await entriesDuring(() => take(zinc))).at(-1)).toMatchObject({
      patientId: patient.patientId,
      part: 'medication-statements',
    });
  });

  it('lists nothing when the mark is refused', async () => {
    const { patient, lines, listed, take, end } = await aPlanOf(
      ['Atenolol', '25 mg', 'Every morning'],
      ['Zinc', '5 mg', 'Noon'],
    );
    const [atenolol, zinc] = await lines();
    await patient.call(medications.upsertMedicationStatement, {
      body: { name: 'Atenolol', stoppedOn: '2026-03-01' },
    });
    expect((await take(atenolol)).status).toBe(409);
    expect((await take(zinc, { slot: 'bedtime' })).status).toBe(409);
    for (const date of ['2026-03-14', '2026-03-17'])
      expect((await take(zinc, { date })).status).toBe(422);
    expect((await take(zinc, { index: 2 })).status).toBe(404);
    expect((await take(zinc, {}, await aPatient())).status).toBe(404);
    await end();
    expect((await take(zinc)).status).toBe(404);
    expect(await listed()).toHaveLength(1);
  });
});

it("shows the patient every practice's plan, and a practice only its own", async () => {
  const [ours, theirs] = [await aPractice(), await aPractice('Other Clinic')];
  const patient = await aPatient({ of: [ours, theirs] });
  const { patientId } = patient;
  await aPublishedPlan(theirs.owner, patientId, {
    ...BLANK_PLAN,
    treatments: [
      { kind: 'supplement', name: 'Zinc', dose: '5 mg', frequency: 'Noon', purpose: '' },
    ],
    steps: ['Weigh yourself', 'Walk'].map((text) => ({ kind: 'lifestyle', text })),
    labs: [
      { name: 'TSH', due: '2026-03-20' },
      { name: 'Ferritin', due: '2026-06-01' },
    ],
  });
  expect(await patient.call(today.getSchedule, { patientId })).toMatchObject({
    days: [{ lines: [{ name: 'Zinc', group: 'midday' }] }],
    measures: [{ name: 'Weigh yourself' }, { name: 'TSH' }],
  });
  expect(await ours.owner.call(today.getSchedule, { patientId })).toMatchObject({
    days: [{ lines: [] }],
    measures: [],
  });
});

it('asks for the measures of shared trials that are running, until they are there', async () => {
  const { owner, patient, ids } = await aTaker();
  const start = (kind: string, code: string, more = {}) =>
    owner.call(trials.startTrial, {
      patientId: ids.patientId,
      body: {
        title: 'Metformin',
        measure: { kind, code },
        target: { direction: 'down' },
        startedOn: '2026-01-20',
        reviewOn: '2026-03-20',
        isShared: true,
        ...more,
      },
    });
  await start('metric', 'weight');
  await start('metric', 'steps', { isShared: false });
  await start('metric', 'sleep', { reviewOn: '2026-03-15' });
  await start('lab', 'tsh', { reviewOn: '2026-03-21' });
  await start('lab', 'ferritin', { reviewOn: '2026-05-01' });
  const asked = async (person) =>
    (await person.call(today.getSchedule, ids)).measures.map(
      ({ name, isDone }) => `${name} ${isDone}`,
    );
  expect(await asked(patient)).toEqual(['Weight false', 'TSH false']);
  await patient.call(metrics.createMetricValue, {
    body: { metricCode: 'weight', valueFloat: 70, startDate: `${TODAY}T07:00` },
  });
  expect(await asked(owner)).toEqual(['Weight true', 'TSH false']);
  await start('metric', 'sleep');
  await patient.call(metrics.createMetricValue, {
    body: { metricCode: 'sleep', valueFloat: 420, startDate: TODAY },
  });
  expect(await asked(patient)).toContain('Sleep true');
});

it('reminds once at each chosen time, in the zone of the patient, and tells of no health', async () => {
  const [{ patient }, unasked, gone] = [await aTaker(), await aTaker(), await aTaker()];
  expect(await unasked.patient.call(today.getReminders)).toMatchObject({ times: [] });
  for (const each of [patient, gone.patient]) {
    await each.call(preferences.updatePreferences, { body: { timeZone: 'America/Chicago' } });
    await each.call(today.setReminders, { body: { times: ['09:30', '23:59', '12:00', '12:00'] } });
  }
  await gone.patient.call(patients.deleteOwnAccount);
  const remindersTo = async ({ email }) =>
    (await mailTo(email)).filter(({ subject }) => subject.includes('reminder'));
  async function sentBy(instant: string) {
    vi.setSystemTime(instant);
    await Promise.all([1, 2].map(() => queueDailyReminders({ db, services }, new Date())));
    return (await remindersTo(patient)).length;
  }

  // It is 10:00 in Chicago, so 9:30 starts tomorrow.
  expect(await sentBy('2026-03-16T16:59Z')).toBe(0);
  expect(await sentBy('2026-03-16T17:00Z')).toBe(1);
  expect(await sentBy('2026-03-16T17:01Z')).toBe(1);
  expect(await sentBy('2026-03-17T05:00:30Z')).toBe(2);
  // 9:30 was missed by two hours.
  expect(await sentBy('2026-03-17T16:30Z')).toBe(2);
  expect(await sentBy('2026-03-17T17:00Z')).toBe(3);
  expect(JSON.stringify(await remindersTo(patient))).not.toMatch(/metformin|dose|medic/i);
  for (const each of [unasked, gone]) expect(await remindersTo(each.patient)).toEqual([]);
});
