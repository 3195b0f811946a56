/** Small FHIR R4 resources about fictional people. Set an element to undefined to leave it out. */
export type Resource = Record<string, unknown>;

export function coded(system: string, code: string, text?: string): Resource {
  return { coding: [{ system, code }], text };
}

export function loinc(code: string, text: string): Resource {
  return coded('http://loinc.org', code, text);
}

export function category(code: string): Resource[] {
  return [coded('http://terminology.hl7.org/CodeSystem/observation-category', code)];
}

export function interpretation(...codes: string[]): Resource[] {
  const system = 'http://terminology.hl7.org/CodeSystem/v3-ObservationInterpretation';
  return codes.map((code) => coded(system, code));
}

/** Patient/ada: Ada Quill, born 1984-05-17. */
export function fhirPatient(changes: Resource = {}): Resource {
  return {
    resourceType: 'Patient',
    id: 'ada',
    name: [{ given: ['Ada'], family: 'Quill' }],
    birthDate: '1984-05-17',
    ...changes,
  };
}

/** Ada's glucose: 95 mg/dL on 2024-03-14, with no range. Any `value…` element replaces the value. */
export function observation(changes: Resource = {}): Resource {
  const hasValue = Object.keys(changes).some((key) => key.startsWith('value'));
  return {
    resourceType: 'Observation',
    status: 'final',
    category: category('laboratory'),
    code: loinc('2345-7', 'Glucose'),
    subject: { reference: 'Patient/ada' },
    effectiveDateTime: '2024-03-14',
    ...(hasValue ? {} : { valueQuantity: { value: 95, unit: 'mg/dL' } }),
    ...changes,
  };
}

/** An undated report of Ada's that lists the given references. */
export function diagnosticReport(results: string[], changes: Resource = {}): Resource {
  return {
    resourceType: 'DiagnosticReport',
    status: 'final',
    code: { text: 'Metabolic panel' },
    subject: { reference: 'Patient/ada' },
    result: results.map((reference) => ({ reference })),
    ...changes,
  };
}

/** A collection of resources. A `fullUrl` on a resource moves to its entry. */
export function bundle(...resources: Resource[]): Resource {
  return {
    resourceType: 'Bundle',
    type: 'collection',
    entry: resources.map(({ fullUrl, ...resource }) => ({ fullUrl, resource })),
  };
}
