import { expect, it } from 'vitest';
import { planImport } from '@core/imports/plan';
import { readText } from '@core/imports/read-file';
import { bundle, loinc, observation } from '../../support/fhir';

it('leaves out, with the reason, a row that the server would refuse', () => {
  const file = bundle(
    observation(),
    observation({ code: loinc('2276-4', 'Ferritin'), effectiveDateTime: '2999-01-01' }),
  );
  expect(planImport(readText(JSON.stringify(file)), {})).toMatchObject({
    results: [{ name: 'Glucose', date: '2024-03-14' }],
    leftOut: [{ where: 'Ferritin', reason: 'The date cannot be in the future', count: 1 }],
  });
});
