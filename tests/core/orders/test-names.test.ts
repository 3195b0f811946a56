import { expect, it } from 'vitest';
import { LAB_PANELS } from '@core/care/awaited/lab-panels';
import { resultsOf, searchTests } from '@core/care/awaited/test-names';
import { withPanelsOpened, withTyped } from '@core/care/orders/choose-tests';
import { withTypedDiagnosis } from '@core/care/orders/order';
import { markerOf } from '@core/record/labs/catalogue/markers';

const drawn = (name: string, unit: string, specimen: string | null = null) => ({
  name,
  unit,
  specimen,
  date: '2026-03-16',
  loinc: null,
  referenceRange: null,
});

it('builds each lab panel from markers of the catalogue', () => {
  expect(LAB_PANELS.flatMap(({ markers }) => markers).filter((key) => !markerOf(key))).toEqual([]);
});

it.each([
  ['Glucose', drawn('Fasting glucose', 'mg/dL'), true],
  ['Fasting glucose', drawn('Glucose', 'mg/dL'), false],
  ['hs-CRP', drawn('CRP', 'mg/L'), false],
  ['Creatinine', drawn('Creatinine', 'mg/dL', 'Urine'), false],
  ['Glucose', drawn('Glucose', 'mg/dL', 'Urine'), false],
  ['Ferritin', drawn('Ferritin', ''), true],
  ['Stool culture', drawn('STOOL CULTURE', ''), true],
])('takes %s as answered by %j: %s', (test, result, isAnswered) => {
  expect(resultsOf(test, [result]) !== null).toBe(isAnswered);
});

it('offers first the test that an abbreviation stands for', () => {
  expect(['cmp', 'alt', 'tsh'].map((typed) => searchTests(typed)[0])).toEqual([
    'Comprehensive metabolic panel',
    'ALT',
    'TSH',
  ]);
});

it('adds what was typed once, and a saved panel by its name', () => {
  const panels = [{ id: 'a', version: 1, name: 'Thyroid', tests: ['Thyrotropin', 'Free T4'] }];
  expect(withTyped(withTyped([], ' tsh ', panels), 'thyroid', panels)).toEqual(['TSH', 'Free T4']);
  expect(withTyped([], 'TSH with reflex to free T4', [])).toEqual(['TSH with reflex to free T4']);
});

it('takes a typed code as a code, but not the name of a vitamin', () => {
  expect(withTypedDiagnosis(withTypedDiagnosis([], 'e03.9'), 'B12')).toEqual([
    { code: 'E03.9', text: 'E03.9' },
    { code: null, text: 'B12' },
  ]);
});

it('opens a panel that stands among the tests, unless a test has its name too', () => {
  const panels = [
    { name: 'My thyroid set', tests: ['TSH', 'Free T4'] },
    { name: 'Ferritin', tests: ['Iron', 'TIBC'] },
    { name: 'Stool map', tests: ['Stool map', 'Zonulin'] },
  ];
  expect(withPanelsOpened(['TSH', 'my thyroid set', 'Ferritin', 'Stool map'], panels)).toEqual([
    'TSH',
    'Free T4',
    'Ferritin',
    'Stool map',
  ]);
});
