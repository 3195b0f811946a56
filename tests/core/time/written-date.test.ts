import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isCalendarDate } from '@core/time/calendar-date';
import { findDateOrder, readDate } from '@core/time/written-date';

const SEEDED = { seed: 20_260_314, numRuns: 500 };
const order = fc.constantFrom('month-first', 'day-first');
const instant = fc.date({
  min: new Date('1900-01-01'),
  max: new Date('2099-12-31'),
  noInvalidDate: true,
});

describe('a written date', () => {
  it('is read back from the ways in which it is written', () => {
    const spelling = fc.record({
      locale: fc.constantFrom('en-US', 'en-GB'),
      month: fc.constantFrom('numeric', '2-digit', 'short', 'long'),
      separator: fc.constantFrom('/', '-', '.'),
    });
    const property = fc.property(instant, spelling, (at, { locale, month, separator }) => {
      const written = at
        .toLocaleDateString(locale, { timeZone: 'UTC', year: 'numeric', month, day: 'numeric' })
        .replaceAll('/', separator);
      expect(readDate(written, locale === 'en-US' ? 'month-first' : 'day-first')).toBe(
        at.toISOString().slice(0, 10),
      );
    });
    fc.assert(property, SEEDED);
  });

  it('is a real day or nothing, whatever the text', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.stringMatching(/^\d{1,5}([-/. ]\d{1,4}){0,2}$/),
    );
    const property = fc.property(text, order, (written, chosen) => {
      const date = readDate(written, chosen);
      expect(date === null || isCalendarDate(date)).toBe(true);
    });
    fc.assert(property, SEEDED);
  });

  it('is never misread by the order that its column is said to prove', () => {
    const property = fc.property(fc.array(instant, { minLength: 1, maxLength: 3 }), (dates) => {
      const column = dates.map((at) => at.toLocaleDateString('en-GB', { timeZone: 'UTC' }));
      const found = findDateOrder(column);
      if ('ambiguous' in found) return;
      expect(column.map((written) => readDate(written, found.order))).toEqual(
        dates.map((at) => at.toISOString().slice(0, 10)),
      );
    });
    fc.assert(property, SEEDED);
  });
});
