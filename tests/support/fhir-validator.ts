import { indexStructureDefinitionBundle, isDataTypeLoaded, validateResource } from '@medplum/core';
import { readJson } from '@medplum/definitions';

// The package outlives a test file, and its definitions take a second to load.
if (!isDataTypeLoaded('Appointment')) {
  indexStructureDefinitionBundle(readJson('fhir/r4/profiles-types.json'));
  indexStructureDefinitionBundle(readJson('fhir/r4/profiles-resources.json'));
}

/** What Medplum's R4 validator finds wrong with a resource: structure, formats and invariants. */
export function faultsIn(resource, profile?): string[] {
  let issues;
  try {
    issues = validateResource(resource, { profile });
  } catch (error) {
    issues = error.outcome?.issue ?? [{ details: { text: String(error) } }];
  }
  // Inside a bundle it does not check a resource's own invariants.
  const inEntries = (resource.entry ?? []).flatMap((entry) => faultsIn(entry.resource));
  return [
    ...issues.map(({ expression, details }) => `${expression}: ${details.text}`),
    ...inEntries,
  ];
}
