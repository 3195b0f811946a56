import type { CapabilityStatement } from '@medplum/fhirtypes';
import { SEARCH_PARAMETERS, type Searchable } from '@core/chart/fhir/search-parameters';
import { FHIR_JSON } from '@core/contract/fhir-base';

const DESCRIPTIONS: [Searchable, string][] = [
  ['Patient', 'The patients who share their record with the practice.'],
  ['Appointment', "The practice's visits, or a patient's own."],
  [
    'Observation',
    'Lab results and vital signs. Ratings and wearable figures come with $everything.',
  ],
];

const EVERYTHING = {
  name: 'everything',
  definition: 'http://hl7.org/fhir/OperationDefinition/Patient-everything',
};

export function describeCapabilities(baseUrl: string, now: Date): CapabilityStatement {
  return {
    resourceType: 'CapabilityStatement',
    status: 'active',
    date: now.toISOString(),
    kind: 'instance',
    software: { name: 'Throughline' },
    implementation: { description: 'The patient-care API of Throughline', url: baseUrl },
    fhirVersion: '4.0.1',
    format: [FHIR_JSON, 'json'],
    rest: [
      {
        mode: 'server',
        documentation:
          'Read-only. A search parameter that is not listed is refused, never ignored.',
        security: {
          description: 'Send an API key, or the bearer of a sign-in, as a Bearer token.',
        },
        resource: DESCRIPTIONS.map(([type, documentation]) => ({
          type,
          documentation,
          interaction: [{ code: 'read' }, { code: 'search-type' }],
          searchParam: Object.entries(SEARCH_PARAMETERS[type]).map(([name, kind]) => ({
            name,
            type: kind,
          })),
          operation: type === 'Patient' ? [EVERYTHING] : undefined,
        })),
      },
    ],
  };
}
