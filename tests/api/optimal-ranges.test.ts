import { expect, it } from 'vitest';
import { labs } from '@core/record/labs/contract';
import { optimalRanges } from '@core/record/labs/optimal-range-contract';
import { careLinks } from '@server/db/schema/patients';
import { db } from '../support/backend';
import { aChart, aPatient, aPractice } from '../support/people';

const { createOptimalRange, updateOptimalRange, deleteOptimalRange, listOptimalRanges } =
  optimalRanges;
const RANGE = {
  marker: 'vitamin-d',
  audience: 'everyone',
  unit: 'ng/mL',
  low: 40,
  high: 60,
  note: null,
} as const;
const RESULT = {
  date: '2026-01-05',
  name: '25-OH Vitamin D',
  value: '80',
  unit: 'nmol/L',
  referenceRange: '50-200',
};

it('is shown in the result’s unit as the practice’s, to it and its patient, and changes no flag', async () => {
  const [ours, other] = [await aPractice('Juniper Clinic'), await aPractice()];
  const patient = await aPatient({ of: [ours] });
  const { patientId } = patient;
  await db
    .insert(careLinks)
    .values({ practiceId: other.id, patientId, status: 'active', since: new Date() });
  await ours.owner.call(createOptimalRange, { body: RANGE });
  await patient.call(labs.createBiomarker, { body: RESULT });

  for (const reader of [patient, ours.owner]) {
    expect((await reader.call(labs.getLatestResults, { patientId })).markers).toMatchObject([
      {
        latest: { flag: 'normal', low: 50, high: 200 },
        optimalRanges: [{ practiceName: 'Juniper Clinic', low: 99.8, high: 150, unit: 'nmol/L' }],
      },
    ]);
  }
  const { markers } = await other.owner.call(labs.getLatestResults, { patientId });
  expect(markers).toMatchObject([{ optimalRanges: [] }]);
});

it('is the one for the patient’s sex, or else their gender, where there is one', async () => {
  const practice = await aPractice();
  const { owner } = practice;
  await owner.call(createOptimalRange, { body: RANGE });
  await owner.call(createOptimalRange, { body: { ...RANGE, audience: 'female', low: 50 } });
  for (const [sex, gender, low] of [
    ['female', 'male', 50],
    ['male', 'female', 40],
    [null, 'female', 50],
    [null, 'other', 40],
  ] as const) {
    const patientId = await aChart(practice, { sex, gender });
    const { id } = await owner.call(labs.createBiomarker, { patientId, body: RESULT });
    expect((await owner.call(labs.getTrend, { biomarkerId: id })).optimalRanges).toMatchObject([
      { low },
    ]);
  }
});

it('is changed and removed by its practice alone, and never doubled', async () => {
  const [{ owner }, other] = [await aPractice(), await aPractice()];
  const optimalRangeId = (await owner.call(createOptimalRange, { body: RANGE })).id;
  const change = { optimalRangeId, body: { ...RANGE, high: null } };
  expect((await owner.send(createOptimalRange, { body: RANGE })).status).toBe(409);
  expect((await other.owner.send(updateOptimalRange, change)).status).toBe(404);
  expect((await other.owner.send(deleteOptimalRange, { optimalRangeId })).status).toBe(404);
  expect((await other.owner.call(listOptimalRanges)).data).toEqual([]);

  await owner.call(updateOptimalRange, change);
  expect((await owner.call(listOptimalRanges)).data).toMatchObject([{ low: 40, high: null }]);
  await owner.call(deleteOptimalRange, { optimalRangeId });
  expect((await owner.call(listOptimalRanges)).data).toEqual([]);
});

it('names what is wrong with a range', async () => {
  const { owner } = await aPractice();
  for (const [change, field] of [
    [{ marker: 'zonulin' }, 'marker'],
    [{ unit: '%' }, 'unit'],
    [{ low: 70 }, 'high'],
    [{ low: null, high: null }, 'high'],
  ] as const) {
    const { body } = await owner.send(createOptimalRange, { body: { ...RANGE, ...change } });
    expect(Object.keys(body.fields!)).toEqual([field]);
  }
});
