import { describe, expect, it } from 'vitest';
import { calculatedMarkers } from '@core/record/labs/calculated/contract';
import { merging } from '@core/chart/merging/contract';
import { patients } from '@core/chart/patients/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { sections } from '@core/record/intake/section-contract';
import { labs } from '@core/record/labs/contract';
import { aChart, aPatient, aPractice } from '../support/people';
import { withhold } from '../support/shared-record';

const DATE = '2026-01-05';

/** "HDL: 50 mg/dL" as a result. */
function written(line: string, more = {}) {
  const [, name, value, unit = null] = /^(.+): (\S+)(?: (.+))?$/.exec(line)!;
  return { date: DATE, name, value, unit, ...more };
}

async function aRecord(details = {}) {
  const patient = await aPatient({ sex: 'female', ...details });
  const { patientId } = patient;
  const file = (results, person = patient) =>
    person.call(labs.importResults, {
      patientId,
      body: {
        fileName: 'labs.csv',
        format: 'csv',
        results: results.map((each) => (typeof each === 'string' ? written(each) : each)),
      },
    });
  const markers = async (person = patient) =>
    (await person.call(calculatedMarkers.getCalculatedMarkers, { patientId })).markers;
  /** By marker, its figures and then its reasons for having none. */
  const figures = async (person = patient) =>
    Object.fromEntries(
      (await markers(person)).map(({ key, unit, points, gaps }) => [
        key,
        [
          ...points.map(({ text }) => [text, unit].filter(Boolean).join(' ')),
          ...gaps.map(({ reason }) => reason),
        ].join('; '),
      ]),
    );
  return { patient, patientId, file, markers, figures };
}

async function figuresOf(results, details = {}) {
  const { file, figures } = await aRecord(details);
  await file(results);
  return figures();
}

const LIPIDS = ['Total cholesterol: 200 mg/dL', 'HDL: 50 mg/dL'];

it('calculates each marker from US units', async () => {
  expect(
    await figuresOf([
      ...LIPIDS,
      'Triglycerides: 150 mg/dL',
      'Fasting glucose: 90 mg/dL',
      'Insulin: 9 uIU/mL',
      'Iron: 90 ug/dL',
      'TIBC: 360 ug/dL',
    ]),
  ).toEqual({
    'non-hdl': '150 mg/dL',
    'triglyceride-hdl-ratio': '3.0',
    'homa-ir': '2.0',
    'transferrin-saturation': '25 %',
  });
});

it('calculates each marker from SI units', async () => {
  expect(
    await figuresOf([
      'Total cholesterol: 5.2 mmol/L',
      'HDL: 1.3 mmol/L',
      // 150 mg/dL, over an HDL of 50 mg/dL.
      'Triglycerides: 1.7 mmol/L',
      // 4.5 × 10 ÷ 22.5
      'Glucose: 4.5 mmol/L',
      'Fasting insulin: 10 mIU/L',
      'Iron: 15 umol/L',
      'UIBC: 45 umol/L',
      // 1.0 mg/dL at 41: 142 × (1 ÷ 0.7)^−1.2 × 0.9938^41 × 1.012 = 72.6
      'Creatinine: 88.4 umol/L',
    ]),
  ).toEqual({
    'non-hdl': '3.90 mmol/L',
    'triglyceride-hdl-ratio': '3.0',
    'homa-ir': '2.0',
    egfr: '73 mL/min/1.73m2',
    'transferrin-saturation': '25 %',
  });
});

// Worked out from the published equation, on either side of each sex's κ.
it.each([
  ['male', '2008-01-05', '0.91', '125 '],
  ['female', '2008-01-05', '0.70', '128 '],
  ['male', '1936-01-05', '0.50', '97 '],
  ['female', '1936-01-05', '0.50', '89 '],
  ['female', '1936-01-05', '1.50', '33 '],
  ['female', '2008-01-06', '0.70', 'The equation holds only from the age of 18'],
  ['intersex', '1980-01-01', '0.70', 'The equation needs a sex'],
])('gives the eGFR of a %s born %s with creatinine %s', async (sex, birthDate, value, start) => {
  const { egfr } = await figuresOf([`Creatinine: ${value} mg/dL`], { sex, birthDate });
  expect(egfr.slice(0, start.length)).toBe(start);
});

it('takes no sex from the gender, and gives the eGFR once a sex is recorded and shared', async () => {
  const practice = await aPractice();
  const details = { gender: 'male', sex: null, birthDate: '1936-01-05', of: [practice] };
  const { patientId, file, markers, figures } = await aRecord(details);
  await file(['Creatinine: 1.50 mg/dL']);
  expect(await markers()).toMatchObject([{ points: [], lacksSex: true }]);

  await practice.owner.call(sections.generalInformation.upsert, {
    patientId,
    body: { sex: 'female' },
  });
  expect(await markers(practice.owner)).toMatchObject([
    { points: [{ text: '33', given: 'female, age 90' }], lacksSex: false },
  ]);

  await withhold(practice, patientId, ['general-information']);
  expect((await figures(practice.owner)).egfr).toMatch(/^The equation needs .* withheld/);
  expect((await figures()).egfr).toMatch(/^33 /);
});

it.each([
  [[], 'female'],
  [['general-information'], null],
])(
  'takes a merged chart’s sex, and with %j withheld leaves %s in a kept copy',
  async (parts, sex) => {
    const practice = await aPractice();
    const { patient, patientId } = await aRecord({ sex: null, of: [practice] });
    const body = { chartId: await aChart(practice, { sex: 'female' }), isOnePerson: true };
    await practice.owner.call(merging.mergeCharts, { patientId, body });
    expect((await patient.call(patients.getPatientDetail, { patientId })).sex).toBe('female');

    await withhold(practice, patientId, parts);
    const shown = async () =>
      (await practice.owner.call(patients.getPatientDetail, { patientId })).sex;
    expect(await shown()).toBe(sex);
    const [{ id: linkId }] = (await patient.call(careLinks.listCareLinks)).data;
    await patient.call(careLinks.endCareLink, { linkId });
    expect(await shown()).toBe(sex);
  },
);

describe('nothing is calculated', () => {
  const at = (time: string) => ({ collectedAt: `${DATE}T${time}:00Z` });

  it.each([
    ['homa-ir', 'not an exact number', ['Fasting glucose: 90 mg/dL', 'Insulin: <2 uIU/mL']],
    ['egfr', 'not an exact number', ['Creatinine: >15 mg/dL']],
    ['homa-ir', 'not marked as fasting', ['Glucose: 90 mg/dL', 'Insulin: 9 uIU/mL']],
    ['homa-ir', 'pmol/L', ['Fasting glucose: 5 mmol/L', 'Insulin: 60 pmol/L']],
    ['non-hdl', 'not below', ['Total cholesterol: 50 mg/dL', 'HDL: 60 mg/dL']],
    ['non-hdl', 'two different values', [...LIPIDS, 'HDL cholesterol: 58 mg/dL']],
    ['non-hdl', 'one draw', [written(LIPIDS[0], at('08:00')), written(LIPIDS[1], at('15:00'))]],
    ['non-hdl', 'one draw', LIPIDS.map((line, index) => written(line, { accession: `A${index}` }))],
  ])('for %s: %s (%#)', async (key, reason, results) => {
    expect(await figuresOf(results)).toEqual({ [key]: expect.stringMatching(`^\\D+${reason}`) });
  });

  it.each([
    [[...LIPIDS, 'Non-HDL cholesterol: 149 mg/dL']],
    [['Creatinine: 0.8 mg/dL', 'eGFR If NonAfricn Am: >60 mL/min/1.73']],
    [['Triglycerides: 150 mg/dL', 'HDL: 50 mg/dL', 'Trig/HDL Ratio: 3.1']],
    [['Fasting glucose: 90 mg/dL', 'Insulin: 9 uIU/mL', 'HOMA-IR: 2.1']],
    [['Iron: 90 ug/dL', 'TIBC: 360 ug/dL', '% Saturation: 24 %']],
    [[written('Creatinine: 120 mg/dL', { specimen: 'Urine' })]],
    [[LIPIDS[0], written(LIPIDS[1], { date: '2026-01-06' })]],
  ])('beside a lab’s own figure, from urine, or across days (%#)', async (results) => {
    expect(await figuresOf(results)).toEqual({});
  });

  it('from two files of one day that nothing ties together', async () => {
    const { file, figures } = await aRecord();
    for (const line of LIPIDS) await file([line]);
    expect(await figures()).toEqual({ 'non-hdl': expect.stringContaining('one draw') });
  });

  it('from a later insulin of a tolerance test', async () => {
    expect(
      await figuresOf([
        written('Insulin: 60 uIU/mL', at('10:00')),
        written('Insulin: 9 uIU/mL', at('08:02')),
        written('Fasting glucose: 90 mg/dL', at('08:00')),
      ]),
    ).toEqual({ 'homa-ir': '2.0' });
  });
});

it('follows a result that is corrected or deleted', async () => {
  const { patient, file, markers, figures } = await aRecord();
  await file(LIPIDS.map((line) => written(line, { status: 'preliminary' })));
  const [{ isPreliminary, inputs }] = (await markers())[0].points;
  expect(isPreliminary).toBe(true);
  const { id } = await patient.call(labs.updateBiomarker, {
    biomarkerId: inputs[1].id,
    body: { value: '60' },
  });
  expect(await figures()).toEqual({ 'non-hdl': '140 mg/dL' });
  await patient.call(labs.deleteBiomarker, { biomarkerId: id });
  expect(await figures()).toEqual({});
});

it('uses no result that is withheld', async () => {
  const practice = await aPractice();
  const { patientId, file, figures } = await aRecord({ of: [practice] });
  await file([written(LIPIDS[0], { accession: 'A1' })]);
  await file([written(LIPIDS[1], { accession: 'A1' })], practice.owner);
  expect(await figures(practice.owner)).toEqual({ 'non-hdl': '150 mg/dL' });
  await withhold(practice, patientId, ['labs']);
  expect(await figures(practice.owner)).toEqual({});
});
