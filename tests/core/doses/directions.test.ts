import { describe, expect, it } from 'vitest';
import { readDirections } from '@core/record/doses/directions';
import { slotsOf, tallyDoses } from '@core/record/doses/due';

const MONDAY = '2026-03-02';

function read(frequency: string | null, dose = '10 mg', more = {}) {
  return readDirections({ name: 'Anything', purpose: null, dose, frequency, ...more });
}

describe('directions', () => {
  it.each([
    ['Daily', 'dose-1'],
    ['Daily, with food', 'dose-1'],
    ['Take 1 tablet by mouth twice daily.', 'dose-1 dose-2'],
    ['b.i.d.', 'dose-1 dose-2'],
    ['2 times every day', 'dose-1 dose-2'],
    ['3x/day with meals', 'dose-1 dose-2 dose-3'],
    ['q8h', 'dose-1 dose-2 dose-3'],
    ['Every morning, fasting', 'morning'],
    ['Once daily in the morning, 30 minutes before breakfast', 'morning'],
    ['With lunch', 'midday'],
    ['At bedtime', 'bedtime'],
    ['Morning and evening', 'morning evening'],
    ['with breakfast, lunch and dinner', 'morning midday evening'],
    ['Twice a day (8 a.m., 8:30 pm)', '08:00 20:30'],
    ['every morning at 7am', '07:00'],
    ['12 am', '00:00'],
    ['Weekly on Monday morning', 'morning'],
    ['Mon, Wed and Fri', 'dose-1'],
    ['Mon/Wed/Fri', 'dose-1'],
    ['Tue / Thu', ''],
    ['at 2 am', '02:00'],
    ['11 am and 2 pm', '11:00 14:00'],
    ['Every Sunday', ''],
  ])('reads "%s"', (frequency, slots) => {
    expect(slotsOf(read(frequency), MONDAY).join(' ')).toBe(slots);
  });

  it.each([
    ['Weekly', 7],
    ['Once a week in the morning', 7],
    ['twice weekly', 3.5],
    ['Every other evening', 2],
    ['every 2 weeks', 14],
  ])('chooses no day for "%s"', (frequency, everyDays) => {
    expect(read(frequency)).toMatchObject({ sort: 'some-days', everyDays });
  });

  it.each([
    'As needed',
    'Every 4-6 hours PRN pain',
    'At bedtime, if needed',
    'twice daily p.r.n.',
    'As needed, up to 3 a day',
  ])('never makes "%s" due', (frequency) => expect(read(frequency).sort).toBe('as-needed'));

  it.each([
    null,
    'as directed',
    'once',
    'with food',
    'with meals',
    'daily with meals',
    'biweekly',
    'OD',
    'at 8:00',
    '1-2 times daily',
    'morning or evening',
    'every evening at bedtime',
    'every evening, at bedtime',
    'twice daily in the morning',
    'daily, morning and evening',
    'daily except Sunday',
    'daily, Sunday',
    'Mon-Fri',
    'every other Monday',
    'weekly on Monday and Thursday',
    'every 5 hours',
    'twice daily for 10 days',
    'daily for 5 days, then every other day',
    '1 tablet in the morning and 2 at night',
    '2 hours after breakfast',
    'twice daily and as needed',
    'every morning, at night if needed',
    'do not take in the morning',
    'täglich',
    'with meals and at bedtime',
    'before meals, at bedtime',
    'daily and at bedtime',
    'every evening and Sunday',
    'morning Monday and evening Thursday',
    '1 tablet daily, 2 if needed',
    '1 daily. 1 prn',
    'As needed, 1 tablet every morning',
    '2 am and 1 pm',
  ])('leaves "%s" as written', (frequency) => {
    expect(read(frequency).sort).toBe('unread');
  });

  it.each([
    '40 mg, 30 mg, 20 mg',
    '40/30/20 mg',
    '1-0-1',
    '1000 mg daily',
    '1 g/day',
    '0 mg',
    'hold',
  ])('does not lay out a dose of "%s" twice a day', (dose) =>
    expect(read('Twice a day', dose).sort).toBe('unread'),
  );

  it.each([
    '2,000 IU',
    '0.5 mg',
    '875/125 mg',
    '1 tablet (50 mg)',
    '250 mg/5 mL',
    '1-2 puffs',
    '2',
  ])('takes "%s" for an amount', (dose) => expect(read('Twice a day', dose).sort).toBe('timed'));

  it('heeds directions in the dose, the name and the purpose', () => {
    expect(read('Morning', '15 mg weekly')).toMatchObject({ sort: 'some-days', everyDays: 7 });
    expect(read('5 mg at night', '10 mg daily').sort).toBe('unread');
    expect(read('5 mg as needed', '10 mg daily').sort).toBe('unread');
    expect(read('Twice a day', '50 mg as needed').sort).toBe('as-needed');
    expect(read('Morning', '4 mg', { name: 'Prednisone taper' }).sort).toBe('unread');
    expect(read('Daily', '4 mg', { purpose: 'Only when ankles swell' }).sort).toBe('unread');
  });
});

describe('the tally', () => {
  const course = { name: 'Anything', purpose: null, startedOn: '2026-03-03', stoppedOn: null };
  const range = { from: MONDAY, to: '2026-03-16' };
  const once = (frequency: string) => [{ dose: '5 mg', frequency, from: null }];

  it('follows the start, each dose period and the stop, and counts no mark as nothing', () => {
    const doses = [
      ...once('Twice a day'),
      { dose: '5 mg', frequency: 'Daily', from: '2026-03-06' },
    ];
    const marks = [
      { date: '2026-03-03', status: 'taken' },
      { date: '2026-03-03', status: 'skipped' },
      { date: '2026-03-07', status: 'taken' },
    ] as const;
    const tally = tallyDoses({ ...course, doses, stoppedOn: '2026-03-10' }, marks, range);
    expect(tally).toMatchObject({ due: 3 * 2 + 4, taken: 2, skipped: 1 });
    expect(tally.days[1]).toEqual({ date: '2026-03-03', due: 2, taken: 1, skipped: 1 });
  });

  it.each([
    ['Weekly', 2],
    ['Every Monday', 2],
    ['Every other day', 7],
    ['As needed', null],
    ['As directed', null],
  ])('counts what two weeks of "%s" make due', (frequency, due) => {
    expect(tallyDoses({ ...course, doses: once(frequency) }, [], range).due).toBe(due);
  });
});
