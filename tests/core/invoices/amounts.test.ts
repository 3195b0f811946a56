import { describe, expect, it } from 'vitest';
import { BLANK_LINE, readLine } from '@core/care/invoices/forms';
import { lineFields, priceLine } from '@core/care/invoices/invoice';
import { formatAmount } from '@core/money/currency';
import { readAmount } from '@core/money/read-amount';

describe('a typed amount', () => {
  it.each([
    ['1,234.50', 'USD', 123_450],
    ['12,50', 'USD', 1250],
    ['12,5', 'EUR', 1250],
    ['1.234,50 €', 'EUR', 123_450],
    ['1\u202f234,50', 'EUR', 123_450],
    ["1'234.50", 'CHF', 123_450],
    [' $1,234 ', 'USD', 123_400],
    ['.5', 'USD', 50],
    ['1.15', 'USD', 115],
    ['１，２００', 'JPY', 1200],
    ['1.234', 'KWD', 1234],
    ['12,5 kwd', 'KWD', 12_500],
  ])('%s in %s is %i', (typed, currency, amount) => {
    expect(readAmount(typed, currency)).toEqual({ amount });
  });

  it.each([
    ...[
      '',
      '$',
      '-5',
      '1e3',
      '1.234',
      '0,500',
      '1,23,4',
      '12 50',
      '1.2.3',
      '€5',
      '10000000.01',
    ].map((typed) => [typed, 'USD']),
    ['12.50', 'JPY'],
    ['1.200', 'JPY'],
  ])('“%s” in %s is refused', (typed, currency) => {
    expect(readAmount(typed, currency)).toHaveProperty('error');
  });

  it('is refused with both readings where a comma could be either mark', () => {
    expect(readAmount('1,234', 'KWD')).toEqual({ error: 'Type 1234.000 or 1.234' });
  });
});

it('writes each currency with its own digits, and no negative zero', () => {
  expect(formatAmount(1234, 'JPY')).toBe('¥1,234');
  expect(formatAmount(1234, 'KWD')).toBe('KWD\u00a01.234');
  expect(formatAmount(-0, 'USD')).toBe('$0.00');
});

it.each([
  // 8.875% of 10.00 is 0.8875.
  [{ unitAmount: 1000, taxPercent: 8.875 }, 0, 89, 1089],
  // Exactly 0.345, which floating point puts just below the half.
  [{ unitAmount: 3000, taxPercent: 1.15 }, 0, 35, 3035],
  // 10% of 3 × 3.35 is 1.005, and 5% of the remaining 9.04 is 0.452.
  [{ quantity: 3, unitAmount: 335, discountPercent: 10, taxPercent: 5 }, 101, 45, 949],
  [{ unitAmount: 1000, discountPercent: 50, discountAmount: 100, taxPercent: 10 }, 600, 40, 440],
])('rounds the discount and then the tax of %j, a half upwards', (given, discount, tax, total) => {
  const line = lineFields.parse({ description: 'Item', quantity: 1, ...given });
  expect(priceLine(line)).toMatchObject({ discount, tax, total });
});

it('reads a discount as a percentage only with its sign', () => {
  const read = (discount: string) => readLine({ ...BLANK_LINE, price: '50', discount }, 'USD');
  expect(read('12,5 %')).toMatchObject({ discountPercent: 12.5, discountAmount: 0 });
  expect(read('10')).toMatchObject({ discountPercent: 0, discountAmount: 1000 });
  expect(read('101%')).toBeNull();
});
