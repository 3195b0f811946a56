import { describe, expect, it } from 'vitest';
import { careLinks } from '@core/chart/sharing/contract';
import { vitals } from '@core/record/vitals/contract';
import { emptyEntry, readEntry } from '@core/record/vitals/vitals-form';
import { metrics } from '@core/record/wearables/contract';
import { exportedFiles } from '../support/exported';
import { aPatient, aPractice } from '../support/people';
import { withhold } from '../support/shared-record';
import { usCoreFaultsIn } from '../support/us-core';

const FULL = {
  units: 'us',
  takenAt: '2026-03-02T09:30',
  bloodPressure: { systolic: 128, diastolic: 82 },
  pulse: 72,
  temperature: 98.6,
  oxygenSaturation: 97,
  height: 65,
  weight: 150,
  waist: 32,
};

async function aChart(birthDate?: string) {
  const practice = await aPractice();
  const patient = await aPatient({ of: [practice], ...(birthDate && { birthDate }) });
  const [{ patientId }, staff] = [patient, practice.owner];
  return {
    practice,
    staff,
    patient,
    patientId,
    send: (body) => staff.send(vitals.recordVitals, { patientId, body }),
    record: (body, person = staff) => person.call(vitals.recordVitals, { patientId, body }),
    sets: async () => (await staff.call(vitals.getVitals, { patientId })).data,
    valueCount: async () => (await patient.call(metrics.listMetricValues, { body: {} })).total,
  };
}

describe('a set of vitals', () => {
  it('is stored as metric values in their own units, once however often it is sent', async () => {
    const { record, sets, valueCount } = await aChart();
    const set = await record(FULL);
    // The CDC's worked example: 150 lb at 65 in is 24.96.
    expect(set).toMatchObject({
      day: '2026-03-02',
      time: '09:30',
      bloodPressure: { systolic: 128, diastolic: 82 },
      temperature: expect.closeTo(37),
      height: expect.closeTo(165.1),
      weight: expect.closeTo(68.04),
      waist: expect.closeTo(81.28),
      bmi: { value: 25 },
    });
    expect(await record(FULL)).toEqual(set);
    expect([await sets(), await valueCount()]).toEqual([[set], 7]);
  });

  it.each([
    [{ oxygenSaturation: 101 }, 'oxygenSaturation'],
    [{ temperature: 37 }, 'temperature'],
    [{ height: 5.5 }, 'height'],
    [{ bloodPressure: { systolic: 80, diastolic: 120 } }, 'bloodPressure'],
    [{ takenAt: '2027-01-01' }, 'takenAt'],
    [{ takenAt: '1980-01-01' }, 'takenAt'],
  ])('is refused whole for %o, even if confirmed', async (slip, field) => {
    const { send, valueCount } = await aChart();
    const { status, body } = await send({ ...FULL, ...slip, isConfirmed: true });
    expect([status, Object.keys(body.fields), await valueCount()]).toEqual([422, [field], 0]);
  });

  it('is refused when empty, or when its moment already has another value', async () => {
    const { record, send } = await aChart();
    expect((await send({ units: 'us' })).status).toBe(422);
    await record(FULL);
    expect(Object.keys((await send({ ...FULL, pulse: 80 })).body.fields)).toEqual(['pulse']);
  });

  it('is queried for what is unusual or far from the last, and saved once confirmed', async () => {
    const { record, send, sets } = await aChart();
    await record(FULL);
    const slips = { units: 'metric', weight: 150, pulse: 172 };
    expect(await send(slips)).toMatchObject({
      status: 409,
      body: {
        errorCode: 'confirm-values',
        fields: {
          pulse: '172 bpm is unusually high',
          weight: '150.0 kg is far from 68.0 kg on Mar 2, 2026',
        },
      },
    });
    expect(await sets()).toHaveLength(1);
    expect((await record({ ...slips, isConfirmed: true })).pulse).toBe(172);
  });

  it('is taken back whole, by its source alone', async () => {
    const { staff, patient, record, sets, valueCount } = await aChart();
    const { id: metricValueId } = await record(FULL);
    const own = await record({ units: 'us', takenAt: FULL.takenAt, pulse: 60 }, patient);
    expect((await patient.send(vitals.deleteVitals, { metricValueId })).status).toBe(409);
    await staff.call(vitals.deleteVitals, { metricValueId });
    expect([(await sets()).map(({ id }) => id), await valueCount()]).toEqual([[own.id], 1]);
  });
});

describe('BMI', () => {
  const on = (takenAt: string, taken: object) => ({ units: 'metric', takenAt, ...taken });

  it('uses the last height known by then', async () => {
    const { record, sets } = await aChart();
    await record(on('2020-01-01', { height: 160 }));
    await record(on('2019-01-01', { weight: 64 }));
    await record(on('2026-01-01', { weight: 64 }));
    await record(on('2026-02-01', { height: 162 }));
    expect((await sets()).map(({ bmi }) => bmi)).toEqual([
      null,
      { value: 25, height: { value: 160, day: '2020-01-01' } },
      null,
      null,
    ]);
  });

  it('does not use a height that a child has outgrown, nor any for an infant', async () => {
    const { record } = await aChart('2018-01-01');
    expect((await record(on('2019-01-01', { height: 75, weight: 10 }))).bmi).toBe(null);
    await record(on('2025-01-01', { height: 120 }));
    expect((await record(on('2025-02-01', { weight: 21.6 }))).bmi?.value).toBe(15);
    expect((await record(on('2026-01-01', { weight: 25 }))).bmi).toBe(null);
  });

  it('gives away no height that is withheld', async () => {
    const { practice, staff, patient, patientId, record } = await aChart();
    await record(on('2026-01-01', { height: 160 }), patient);
    await record(on('2026-02-01', { weight: 64 }));
    await withhold(practice, patientId, ['wearables']);
    expect(await staff.call(vitals.getVitals, { patientId })).toMatchObject({
      withheld: true,
      lastHeight: null,
      data: [{ weight: 64, bmi: null }],
    });
  });
});

it('keeps vitals in the copy of an ended link', async () => {
  const { patient, record, sets } = await aChart();
  await record({ units: 'metric', takenAt: '2025-01-01T08:00', height: 165 }, patient);
  await record({ ...FULL, height: null });
  const [link] = (await patient.call(careLinks.listCareLinks)).data;
  await patient.call(careLinks.endCareLink, { linkId: link.id });
  await record({ units: 'us', pulse: 61 }, patient);
  expect(await sets()).toMatchObject([{ pulse: 72, bmi: { value: 25 } }, { height: 165 }]);
});

it('exports vitals after US Core', async () => {
  const { patient, patientId, record } = await aChart();
  await record(FULL);
  const files = await exportedFiles(patient, patientId);
  expect(String(files['tables/vitals.csv'])).toContain(
    '09:30,128,82,72,37,97,165.1,68.04,81.28,25,',
  );
  const signs = JSON.parse(String(files['record.fhir.json']))
    .entry.map(({ resource }) => resource)
    .filter(({ category }) => category?.[0].coding[0].code === 'vital-signs');
  expect(
    signs.map(({ code, valueQuantity, component }) => [
      code.coding[0].code,
      ...(component ?? [{ valueQuantity }]).map(({ valueQuantity: q }) => `${q.value} ${q.code}`),
    ]),
  ).toEqual([
    ['85354-9', '128 mm[Hg]', '82 mm[Hg]'],
    ['8867-4', '72 /min'],
    ['8310-5', '37 Cel'],
    ['2708-6', '97 %'],
    ['8302-2', '165.1 cm'],
    ['29463-7', '68.04 kg'],
    ['8280-0', '81.28 cm'],
    ['39156-5', '25 kg/m2'],
  ]);
  expect(signs.flatMap(usCoreFaultsIn)).toEqual([]);
  expect(usCoreFaultsIn({ ...signs[1], code: signs[2].code })).not.toEqual([]);
});

it.each([
  ['us', 'height', `5'6"`, 66],
  ['us', 'height', '5 ft 11.5 in', 71.5],
  ['us', 'height', '6′', 72],
  ['us', 'height', `5'13`, null],
  ['metric', 'height', `5'6`, null],
  ['metric', 'weight', '70,5', 70.5],
  ['metric', 'weight', '3,250', null],
  ['metric', 'weight', '154 lb', null],
  ['us', 'bloodPressure', '120 / 80', { systolic: 120, diastolic: 80 }],
  ['us', 'bloodPressure', '120', null],
] as const)('reads, in %s units, the %s typed as %s', (units, vital, typed, read) => {
  const { entered, errors } = readEntry({ ...emptyEntry(units), [vital]: typed });
  expect([entered[vital], vital in errors]).toEqual([read, read === null]);
});
