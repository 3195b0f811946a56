import { describe, expect, it } from 'vitest';
import { describeResult, nameVerdict } from '@core/care/trials/describe';
import { judge } from '@core/care/trials/judge';
import { groupOutcomes } from '@core/care/trials/outcomes';
import { treatmentEvents } from '@core/care/trials/treatments';
import { withhold } from '@core/care/trials/withhold';
import { addDays } from '@core/time/calendar-date';

const START = '2026-01-01';
const on = (day: number) => addDays(START, day);
const WEIGHT = { kind: 'metric', code: 'weight', name: 'Weight', unit: 'kg' };
const CRP = { kind: 'lab', code: 'crp', name: 'CRP', unit: 'mg/L' };
const DRUG = { id: 'drug', name: 'Drug', startedOn: START, stoppedOn: null, doses: [{}] };
const WOBBLE = [0.4, -0.3, 0.1, -0.5, 0.3, 0.2, -0.2];

const at = (day: number, value: number, rest = {}) => ({
  date: on(day),
  value,
  comparator: null,
  origins: [],
  ...rest,
});
const span = (from: number, to: number) => Array.from({ length: to - from }, (_, i) => from + i);
const daily = (level: (day: number) => number, from = -56, to = 56) =>
  span(from, to).map((day) => at(day, level(day) + WOBBLE.at(day % 7)!));
const step = (by: number) => daily((day) => (day < 0 ? 90 : 90 + by));
const log = (days: number[], taken: number) =>
  days.map((day) => ({ date: on(day), taken, skipped: 1 - taken }));

function tried(readings, asked = {}, evidence = {}) {
  const design = {
    title: 'Drug',
    medicationId: null,
    measure: WEIGHT,
    target: { direction: 'down', value: null },
    startedOn: START,
    reviewOn: on(56),
    baselineDays: 56,
    onsetDays: 0,
    ...asked,
  };
  const usual = { today: on(100), course: null, doses: [], events: [] };
  const found = judge(design, { ...usual, readings, ...evidence });
  return {
    ...found,
    found,
    design,
    label: nameVerdict({ ...design, ...found }),
    summary: describeResult({ ...design, ...found }, 'metric'),
    texts: found.caveats.map(({ text }) => text).join(' '),
  };
}

const to = (value: number, direction = 'down') => ({ target: { direction, value } });
const lab = (readings, asked = {}) => tried(readings, { measure: CRP, ...asked });

describe('daily readings', () => {
  it('are met only when the whole interval lies the wanted way', () => {
    const fell = tried(step(-3));
    expect(fell).toMatchObject({ verdict: 'met', counts: { baseline: 56, treatment: 56 } });
    expect(fell.change.estimate).toBeCloseTo(-3, 1);
    expect(fell.summary).toMatch(/^Weight fell from an average of 90 to 87 kg after the start/);
    expect(tried(step(0))).toMatchObject({ verdict: 'not-met', label: 'No clear change' });
    expect(tried(step(3))).toMatchObject({ verdict: 'not-met', label: 'Not met' });
  });

  it('give no change before the review, and a verdict on its day', () => {
    const early = tried(step(-3), {}, { today: on(55) });
    expect(early).toMatchObject({ verdict: 'too-early', change: null, levels: { after: null } });
    expect(tried(step(-3), {}, { today: on(56) }).verdict).toBe('met');
  });

  it('leave out the onset, and what came before the baseline or after the review', () => {
    const level = (day) =>
      day < -28 || day > 56 || (day >= 0 && day < 14) ? 150 : day < 0 ? 90 : 88;
    const found = tried(daily(level, -80, 80), { baselineDays: 28, onsetDays: 14 });
    expect(found.counts).toEqual({ baseline: 28, onset: 14, treatment: 43 });
    expect(found.change.estimate).toBeCloseTo(-2, 1);
  });

  it('reach a target by where they end, and not by the mean of the whole period', () => {
    const falling = daily((day) => 90 - Math.max(0, day) / 5);
    expect(tried(falling, to(82)).verdict).toBe('met');
    expect(tried(falling, to(82)).summary).toMatch(/and ended at 80.3 kg, which meets/);
    expect(tried(falling, to(79)).verdict).toBe('not-met');
  });

  it('name the period that has too few', () => {
    const found = tried(
      daily(() => 90, -56, 2),
      to(95),
    );
    expect(found).toMatchObject({ verdict: 'cannot-tell', change: null, lacksFollowUp: true });
    expect(found.missing).toEqual([expect.stringMatching(/on 2 days after the start/)]);
  });

  it('say when the device changed, and not when a second one was used now and then', () => {
    const from = (device) => step(-3).map((each) => ({ ...each, origins: [device(each.date)] }));
    expect(tried(from((date) => (date < START ? 'A' : 'B'))).texts).toMatch(
      /device changed: A .* B/,
    );
    expect(tried(from((date) => (date === on(9) ? 'B' : 'A'))).texts).not.toMatch(/device/);
  });
});

describe('lab results', () => {
  it('give a change with no interval, and need a target for a verdict', () => {
    const results = [at(0, 8), at(50, 2)];
    const change = { estimate: -6, low: null, high: null };
    expect(lab(results)).toMatchObject({ verdict: 'cannot-tell', change });
    expect(lab(results, to(2))).toMatchObject({ verdict: 'met', change });
    expect(lab(results, to(1.9)).verdict).toBe('not-met');
    expect(lab(results).texts).toMatch(/no interval/);
  });

  it.each([
    ['<', 0.5, 'down', 1, 'met'],
    ['<', 5, 'down', 3, 'cannot-tell'],
    ['>', 100, 'down', 50, 'not-met'],
    ['>', 20, 'down', 50, 'cannot-tell'],
    ['>', 60, 'up', 60, 'met'],
    ['<', 60, 'up', 60, 'not-met'],
    ['<=', 60, 'up', 60, 'cannot-tell'],
  ])('%s%d, wanted %s to %d, is %s', (comparator, value, direction, target, verdict) => {
    const found = lab([at(-3, 8), at(50, value, { comparator })], to(target, direction));
    expect(found).toMatchObject({ verdict, change: null });
  });

  it('take a late retest only where no other is near the review', () => {
    const after = (...results) => lab([at(-3, 8), ...results]).levels.after?.value;
    expect(after(at(50, 2), at(60, 9))).toBe(2);
    expect(after(at(7, 2), at(60, 9), at(70, 5))).toBe(9);
    expect(after(at(85, 9))).toBeUndefined();
  });

  it('point to a result from before the baseline, and do not use it', () => {
    const found = lab([at(-90, 8), at(50, 2)]);
    expect(found).toMatchObject({
      verdict: 'cannot-tell',
      change: null,
      earlierReadingOn: on(-90),
    });
  });
});

describe('whether it was taken', () => {
  const verdictWith = (doses, stoppedOn = null) =>
    tried(step(-3), { medicationId: 'drug' }, { course: { ...DRUG, stoppedOn }, doses }).verdict;

  it('is not doubted for want of a log, or for a few skips', () => {
    expect(verdictWith([])).toBe('met');
    expect(verdictWith(log([1, 2, 3], 0))).toBe('met');
    expect(verdictWith([...log(span(0, 40), 1), ...log(span(40, 56), 0)])).toBe('met');
  });

  it('follows a log that shows most doses skipped, a weekly one too', () => {
    expect(verdictWith([...log(span(0, 10), 1), ...log(span(10, 30), 0)])).toBe('not-taken');
    expect(verdictWith(log([0, 7, 14, 21, 28, 35], 0))).toBe('not-taken');
  });

  it.each([
    ['Daily', 'met'],
    ['Weekly', 'not-taken'],
  ])('holds a skip a week against what "%s" makes due', (frequency, verdict) => {
    const course = { ...DRUG, doses: [{ dose: '5 mg', frequency, from: null }] };
    const doses = log([0, 7, 14, 21, 28, 35], 0);
    expect(tried(step(-3), {}, { course, doses }).verdict).toBe(verdict);
  });

  it.each([
    [on(20), null, 'met'],
    [on(20), on(30), 'not-taken'],
    [on(40), null, 'not-taken'],
    [on(-300), null, 'not-taken'],
  ])(
    'with a stop on day 20 and a like entry from %s to %s is %s',
    (startedOn, stoppedOn, verdict) => {
      const course = { ...DRUG, stoppedOn: on(20) };
      const events = treatmentEvents([course, { ...DRUG, id: 'anew', startedOn, stoppedOn }], []);
      expect(tried(step(-3), {}, { course, events }).verdict).toBe(verdict);
    },
  );

  it('says so when the list has the start only after the review', () => {
    const course = { ...DRUG, startedOn: on(60) };
    const { texts } = tried(step(-3), {}, { course, events: treatmentEvents([course], []) });
    expect(texts).toContain('Drug was started on Mar 2, 2026.');
  });

  it.each([
    [-10, 'not-taken'],
    [30, 'not-taken'],
    [50, 'met'],
    [70, 'met'],
  ])('with a stop on day %d is %s', (day, verdict) => {
    expect(verdictWith([], on(day))).toBe(verdict);
  });
});

describe('other treatments', () => {
  const other = (name, startedOn, rest = {}) => ({ ...DRUG, id: name, name, startedOn, ...rest });
  const events = treatmentEvents(
    [
      { ...DRUG, doses: [{}, { from: on(20) }] },
      other('Zinc', on(10)),
      other('Iron', on(-300), { stoppedOn: on(-5) }),
      other('Calcium', on(-300)),
      other('Copper', on(56)),
    ],
    [{ date: on(12), items: ['Zinc', 'No sugar'].map((name) => ({ name, dose: '' })) }],
  );
  const trial = tried(step(-3), { medicationId: 'drug' }, { course: DRUG, events });

  it('are named where they began, changed or stopped in the window', () => {
    expect(
      trial.caveats.filter(({ from }) => from === 'medications').map(({ text }) => text),
    ).toEqual([
      'Iron was stopped on Dec 27, 2025.',
      'Zinc was started on Jan 11, 2026.',
      '“No sugar” was added to the care plan on Jan 13, 2026.',
      'Drug changed dose on Jan 21, 2026.',
    ]);
  });

  it('are not named once they are withheld, however often that is applied', () => {
    const parts = ['medication-statements', 'wearables'];
    const hidden = withhold(trial.found, trial.design, parts);
    expect(hidden).toMatchObject({ verdict: 'cannot-tell', counts: null, readings: [] });
    expect(JSON.stringify(hidden)).not.toMatch(/Zinc|Drug|\d/);
    expect(withhold(hidden, trial.design, parts)).toEqual(hidden);
  });
});

it('counts outcomes by treatment and measure, with the changes in one unit', () => {
  const glucose = { kind: 'lab', code: 'glucose', name: 'Glucose', unit: 'mg/dL' };
  const usual = { treatment: 'Metformin', measure: glucose, direction: 'down', reviewOn: START };
  const [group, ...others] = groupOutcomes(
    [
      { verdict: 'met', change: -30 },
      {
        verdict: 'met',
        change: -1,
        treatment: 'metformin ',
        measure: { ...glucose, unit: 'mmol/L' },
      },
      { verdict: 'not-met', change: 2 },
      { verdict: 'not-taken', change: 50 },
      { verdict: 'cannot-tell', lacksFollowUp: true },
      { verdict: 'cannot-tell', lacksFollowUp: true, reviewOn: on(20) },
      { verdict: 'too-early' },
    ].map((each) => ({ ...usual, change: null, ...each })),
    on(29),
  );
  expect(others).toEqual([]);
  expect(group.counts).toEqual({
    met: 2,
    'not-met': 1,
    'not-taken': 1,
    lost: 1,
    unclear: 1,
    running: 1,
  });
  expect(group.changes).toMatchObject({
    count: 3,
    least: -30,
    median: expect.closeTo(-18, 1),
    most: 2,
  });
});

it('does not call a target missed by a result from long before the review', () => {
  expect(lab([at(-3, 9), at(7, 6)], to(3))).toMatchObject({
    verdict: 'cannot-tell',
    lacksFollowUp: true,
  });
  expect(lab([at(-3, 9), at(7, 2)], to(3)).verdict).toBe('met');
  expect(lab([at(-3, 9), at(50, 6)], to(3))).toMatchObject({
    verdict: 'not-met',
    lacksFollowUp: false,
  });
});
