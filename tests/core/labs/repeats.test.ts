import { withoutRepeats } from '@core/labs/repeats';
import { NOTHING_WRITTEN } from '@core/labs/result';
import { describe, expect, it } from 'vitest';

const GLUCOSE = {
  ...NOTHING_WRITTEN,
  date: '2024-03-14',
  name: 'Glucose',
  value: '95',
  unit: 'mg/dL',
  collectedAt: '2024-03-14T13:30:00.000Z',
};

describe('withoutRepeats', () => {
  it.each([{}, { name: 'GLUCOSE' }, { collectedAt: '2024-03-14T08:30:00-05:00' }])(
    'leaves out a stored result that comes again with %j',
    (changes) => expect(withoutRepeats([{ ...GLUCOSE, ...changes }], [GLUCOSE])).toEqual([]),
  );

  it.each([
    { date: '2024-03-15' },
    { value: '96' },
    { unit: 'mmol/L' },
    { referenceRange: '70-99' },
    { labFlag: 'high' as const },
    { collectedAt: '2024-03-14T15:30:00Z' },
  ])('keeps one that differs by %j', (changes) => {
    const incoming = [{ ...GLUCOSE, ...changes }];
    expect(withoutRepeats(incoming, [GLUCOSE])).toEqual(incoming);
  });

  it('keeps two equal readings as two, however often they are imported', () => {
    const two = [GLUCOSE, GLUCOSE];
    expect([[], [GLUCOSE], two].map((stored) => withoutRepeats(two, stored).length)).toEqual([
      2, 1, 0,
    ]);
  });
});
