import { groupIntoTrends } from '@core/labs/trends';
import { describe, expect, it } from 'vitest';

const SERUM = { loinc: '2345-7' };
const URINE = { loinc: '2350-7' };

describe('groupIntoTrends', () => {
  it.each([
    ['joins one code under two names', [SERUM, { ...SERUM, name: 'GLU' }], [[0, 1]]],
    ['splits two codes under one name, keeping their order', [SERUM, URINE, SERUM], [[0, 2], [1]]],
    ['splits units, which it never converts', [SERUM, { ...SERUM, unit: 'mmol/L' }], [[0], [1]]],
    ['splits specimens', [{ specimen: 'Serum' }, { specimen: 'Urine' }], [[0], [1]]],
    [
      'joins a bare name to the one trend that it can mean',
      [{ name: ' glucose' }, SERUM],
      [[0, 1]],
    ],
    ['keeps a bare name apart when it could mean two', [SERUM, URINE, {}], [[0], [1], [2]]],
    ['keeps a bare name apart when its unit differs', [SERUM, { unit: 'mmol/L' }], [[0], [1]]],
  ])('%s', (_, changes, places) => {
    const results = changes.map((change, place) => ({
      place,
      name: 'Glucose',
      loinc: null,
      unit: 'mg/dL',
      specimen: null,
      ...change,
    }));
    expect(groupIntoTrends(results).map((trend) => trend.map(({ place }) => place))).toEqual(
      places,
    );
  });
});
