import { describe, expect, it } from 'vitest';
import { BLANK_PLAN } from '@core/care/plans/plan';
import { layOutDay } from '@core/care/today/lay-out';
import { toWeekRows } from '@core/care/today/week';
import { daysFrom } from '@core/time/wall-clock';

const MONDAY = '2026-03-16';
const NO_ALLERGIES = { rows: [], intake: { status: 'none' } };

function med(name: string, frequency: string | null, more = {}) {
  const period = { dose: '10 mg', frequency, from: null };
  const dates = { startedOn: null, stoppedOn: null, updatedAt: '2026-01-01T00:00:00Z' };
  const facts = { kind: 'medication', purpose: null, updatedBy: { source: 'practice' } };
  return { id: name, name, ...facts, ...period, doses: [period], ...dates, ...more };
}

function plan(treatments: string[][], dropped: string[] = []) {
  const publishedAt = '2026-03-01T12:00:00Z';
  const rows = treatments.map(([name, dose, frequency]) => ({ name, dose, frequency }));
  return {
    practiceName: 'Juniper',
    publishedAt,
    content: { ...BLANK_PLAN, treatments: rows.map((row) => ({ ...row, purpose: '' })) },
    dropped: dropped.map((name) => ({ name, droppedAt: publishedAt })),
  };
}

const day = (list, more = {}, date = MONDAY) =>
  layOutDay(date, { list, plans: [], allergies: NO_ALLERGIES, ownRules: [], marks: [], ...more });
const where = (lines) => lines.map(({ group, name }) => `${group} ${name}`);
const warnings = (lines) => lines.flatMap((line) => line.warnings);

describe('spacing', () => {
  it('keeps levothyroxine from iron and calcium, and those from each other', () => {
    const lines = day([
      med('Ferrous sulfate', 'Daily'),
      med('Calcium carbonate', 'Daily with food'),
      med('Synthroid', 'Daily'),
    ]);
    expect(where(lines)).toEqual([
      'morning Synthroid',
      'midday Ferrous sulfate',
      'evening Calcium carbonate',
    ]);
    expect(lines.every(({ isSuggested }) => isSuggested)).toBe(true);
    expect(warnings(lines)).toEqual([]);
    expect(lines[0].notes).toEqual([
      'Keep at least 4 hours apart from Ferrous sulfate and Calcium carbonate.',
    ]);
  });

  it('fits the rest around a written time', () => {
    const lines = day([med('Levothyroxine', 'At bedtime'), med('Iron', 'Daily')]);
    expect(where(lines)).toEqual(['midday Iron', 'bedtime Levothyroxine']);
  });

  it('gives no time where none is far enough', () => {
    const lines = day([med('Levothyroxine', 'Every morning'), med('Calcium', 'Three times a day')]);
    expect(where(lines)).toEqual(['morning Levothyroxine', ...Array(3).fill('untimed Calcium')]);
  });

  it.each([
    ['Every morning', 'With breakfast'],
    ['At 7 am', 'At 10:30 am'],
    ['At 1 am', 'At 11 pm'],
    ['At bedtime', 'Every other evening'],
  ])('says that "%s" and "%s" clash, and moves neither', (thyroid, iron) => {
    const lines = day([med('Levothyroxine', thyroid), med('Iron', iron)]);
    expect(lines.map((line) => line.warnings.length)).toEqual([1, 1]);
    expect(warnings(lines)[0]).toContain('at least 4 hours apart');
    expect(lines.some(({ isSuggested }) => isSuggested)).toBe(false);
  });

  it("follows a practice's own rule", () => {
    const ownRules = [{ kind: 'spacing', first: 'Zinc', second: 'Copper', text: '6 hours apart.' }];
    const lines = day([med('Zinc', 'Every morning'), med('Copper', 'With lunch')], { ownRules });
    expect(warnings(lines)).toHaveLength(2);
  });
});

it('puts in a part of the day only what belongs there', () => {
  expect(
    where(
      day([
        med('Zolpidem', 'Daily'),
        med('Metformin', 'Twice a day'),
        med('Amoxicillin', 'Every 12 hours'),
        med('Sumatriptan', 'As needed'),
        med('Semaglutide', 'Weekly'),
        med('Alendronate', 'Every Sunday morning'),
        med('Methotrexate', 'Every morning'),
        med('Warfarin', '5 mg Mon and Fri, 2.5 mg other days'),
        med('Lisinopril', null),
        med('Sertraline', 'Every morning', { startedOn: '2026-03-17' }),
        med('Atenolol', 'Every morning', { stoppedOn: MONDAY }),
        med('Digoxin', 'Every morning', { stoppedOn: '2026-01-01' }),
      ]),
    ),
  ).toEqual([
    'morning Metformin',
    'evening Metformin',
    'untimed Zolpidem',
    'untimed Amoxicillin',
    'untimed Amoxicillin',
    'some-days Semaglutide',
    'as-written Methotrexate',
    'as-written Warfarin',
    'as-written Lisinopril',
    'as-needed Sumatriptan',
    'not-today Alendronate',
    'not-today Sertraline',
    'not-today Atenolol',
  ]);
});

it('prints a taper and a weekly dose on their own days', () => {
  const doses = [
    { dose: '20 mg', frequency: 'Every morning', from: null },
    { dose: '10 mg', frequency: 'Every morning', from: '2026-03-18' },
  ];
  const list = [
    med('Prednisone', null, { doses, stoppedOn: '2026-03-20' }),
    med('Alendronate', 'Every Sunday morning'),
  ];
  const days = daysFrom(MONDAY, 7).map((date) => ({ date, lines: day(list, {}, date) }));
  expect(toWeekRows(days).map((row) => `${row.directions} ${row.on.map(Number).join('')}`)).toEqual(
    [
      '20 mg, Every morning 1100000',
      '10 mg, Every morning 0011000',
      '10 mg, Every Sunday morning 0000001',
    ],
  );
});

it('keeps a dose marked when its time is rewritten', () => {
  const marks = [{ medicationId: 'Atenolol', date: MONDAY, slot: 'morning', status: 'taken' }];
  expect(day([med('Atenolol', 'At bedtime')], { marks })).toMatchObject([
    { group: 'bedtime', slot: 'morning', status: 'taken' },
  ]);
});

it('warns of one drug that is listed twice, unless each entry has its own time', () => {
  expect(warnings(day([med('Synthroid', 'Daily'), med('Levothyroxine', 'Daily')]))).toHaveLength(2);
  const split = [med('Metformin', 'Morning'), med('Metformin', 'Evening', { id: 'other' })];
  expect(warnings(day(split))).toEqual([]);
});

describe('a plan', () => {
  const thyroid = [med('Synthroid', 'Every morning')];

  it('adds what the list lacks, spaced like the rest', () => {
    const lines = day(thyroid, { plans: [plan([['Iron', '25 mg', 'Daily']])] });
    expect(where(lines)).toEqual(['morning Synthroid', 'evening Iron']);
    expect(lines[1]).toMatchObject({ medicationId: null, slot: null });
  });

  it('offers to start only what carries no doubt', () => {
    const rows = [
      ['Iron', '25 mg', 'Daily'],
      ['Armour Thyroid', '60 mg', 'Every morning'],
      ['Methotrexate', '10 mg', 'Daily'],
      ['Cetirizine', '10 mg', 'As needed'],
      ['Warfarin', '5 mg', 'Every evening'],
      ['Coumadin', '7.5 mg', 'Every evening'],
    ];
    const offered = (list, ...plans) => day(list, { plans }).filter(({ planned }) => planned);
    expect(offered(thyroid, plan(rows))).toMatchObject([
      { name: 'Iron', planned: { index: 0, slot: 'dose-1' } },
    ]);
    const warfarin = (dose: string) => plan([['Warfarin', dose, 'Every evening']]);
    expect(offered([], warfarin('5 mg'), warfarin('5 mg'))).toHaveLength(1);
    expect(offered([], warfarin('5 mg'), warfarin('2 mg'))).toEqual([]);
    expect(offered([med('Aspirin', 'Every morning')], warfarin('5 mg'))).toEqual([]);
  });

  describe('with a morning and an evening dose of one drug', () => {
    const split = (name = 'Metformin') =>
      plan([
        ['Metformin', '10 mg', 'Every morning'],
        [name, '20 mg', 'Every evening'],
      ]);
    const morning = med('Metformin', 'Every morning');
    const evenings = (list, plans = [split()]) =>
      day(list, { plans }).filter(({ directions }) => directions.startsWith('20 mg'));
    const due = [{ group: 'evening', warnings: [], planned: { index: 1 } }];

    it('keeps the second when the first is listed', () => {
      expect(evenings([morning])).toMatchObject(due);
      expect(evenings([morning], [split('Glucophage')])).toMatchObject(due);
      expect(evenings([{ ...morning, stoppedOn: '2026-04-01' }])).toMatchObject(due);
      expect(evenings([], [split(), split()])).toMatchObject(due);
    });

    it('does not bring back the one that was stopped', () => {
      const stopped = med('Metformin', 'Every evening', { id: 'ended', stoppedOn: '2026-03-15' });
      expect(evenings([stopped, morning])).toMatchObject([
        { group: 'not-today', planned: null, warnings: [expect.stringContaining('was stopped')] },
      ]);
    });

    it('adds neither to an entry that may cover both', () => {
      for (const frequency of ['Twice a day', 'Morning and evening', 'With lunch'])
        expect(day([med('Metformin', frequency)], { plans: [split()] })).not.toContainEqual(
          expect.objectContaining({ medicationId: null }),
        );
    });
  });

  it('warns of two doses for the same time, and shows only one once that is listed', () => {
    const rows = ['10 mg', '15 mg'].map((dose) => ['Warfarin', dose, 'Every evening']);
    expect(warnings(day([], { plans: [plan(rows)] }))).toEqual(
      Array(2).fill(expect.stringContaining('if both are meant')),
    );
    expect(day([med('Warfarin', 'Every evening')], { plans: [plan(rows)] })).toMatchObject([
      { medicationId: 'Warfarin', warnings: [expect.stringContaining('15 mg')] },
    ]);
  });

  it('never doubles a listed drug, and says where it differs', () => {
    const planned = (dose) => ({ plans: [plan([['Levothyroxine', dose, 'every morning']])] });
    expect(day(thyroid, planned('10 mg'))).toMatchObject([{ warnings: [] }]);
    expect(day(thyroid, planned('20 mg'))).toMatchObject([
      { directions: '10 mg, Every morning', warnings: [expect.stringContaining('20 mg')] },
    ]);
  });

  it('does not bring back what was stopped', () => {
    const stopped = [med('Atenolol', 'Every morning', { stoppedOn: '2026-02-01' })];
    const lines = day(stopped, { plans: [plan([['Atenolol', '10 mg', 'Every morning']])] });
    expect(lines).toMatchObject([
      { group: 'not-today', warnings: [expect.stringContaining('stopped on Feb 1')] },
    ]);
  });

  it('says what it has dropped', () => {
    expect(warnings(day(thyroid, { plans: [plan([], ['Synthroid'])] }))).toEqual([
      expect.stringContaining('took this off'),
    ]);
  });
});
