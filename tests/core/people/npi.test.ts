import { hasValidNpiCheckDigit } from '@core/people/npi';
import { describe, expect, it } from 'vitest';

describe('the NPI check digit', () => {
  // By hand: 123456789 doubles and sums to 43, the prefix adds 24, and 67 is 3 short of 70.
  it('is 3, and only 3, after 123456789', () => {
    expect(
      [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => hasValidNpiCheckDigit(`123456789${digit}`)),
    ).toEqual([3]);
  });

  it.each(['2134567893', '123456789', '12345678930', '123456789x', ''])('fails for %j', (npi) => {
    expect(hasValidNpiCheckDigit(npi)).toBe(false);
  });
});
