import { evalFhirPath } from '@medplum/core';
import { readJson } from '@medplum/definitions';
import { faultsIn } from './fhir-validator';

const US_CORE = 'http://hl7.org/fhir/us/core/StructureDefinition/us-core-';
const R4 = 'http://hl7.org/fhir/StructureDefinition/';
const TERMINOLOGY = 'http://terminology.hl7.org/CodeSystem';

/** Patient, blood pressure and medication request, as HL7 published them in version 5.0.1. */
const PUBLISHED = readJson('fhir/r4/testing/uscore-v5.0.1-structuredefinitions.json');

/** US Core builds each vital sign on R4's own profile, which fixes its code and its units. */
const VITAL_SIGNS = {
  'heart-rate': 'heartrate',
  'body-temperature': 'bodytemp',
  'pulse-oximetry': 'oxygensat',
  'body-height': 'bodyheight',
  'body-weight': 'bodyweight',
  bmi: 'bmi',
  'vital-signs': 'vitalsigns',
};
const OF_R4 = readJson('fhir/r4/profiles-others.json')
  .entry.map(({ resource }) => resource)
  .filter(({ id }) => Object.values(VITAL_SIGNS).includes(id));

const hasCode = (path: string, system: string, code: string): string =>
  `${path}.coding.where(system = '${system}' and code = '${code}').exists()`;

/** What the other profiles make mandatory beyond R4, restated in FHIRPath. The list is model-labelled. */
const MANDATORY: Record<string, string[]> = {
  allergyintolerance: ['code.exists()', 'patient.reference.exists()'],
  'condition-problems-health-concerns': [
    hasCode('category', `${TERMINOLOGY}/condition-category`, 'problem-list-item'),
    'code.exists()',
  ],
  'observation-lab': [
    hasCode('category', `${TERMINOLOGY}/observation-category`, 'laboratory'),
    'subject.reference.exists()',
    'value.exists() or dataAbsentReason.exists()',
    'effective.toString().length() >= 10',
  ],
  'pulse-oximetry': [hasCode('code', 'http://loinc.org', '59408-5')],
  questionnaireresponse: [
    'questionnaire.exists()',
    'subject.reference.exists()',
    'authored.exists()',
  ],
  goal: ['subject.reference.exists()'],
  servicerequest: ['code.exists()', 'subject.reference.exists()'],
  documentreference: [
    `type.coding.where(system = 'http://loinc.org').exists() or ${hasCode('type', `${TERMINOLOGY}/v3-NullFlavor`, 'UNK')}`,
    'category.exists()',
    'subject.reference.exists()',
    'content.attachment.all(contentType.exists() and (url.exists() or data.exists()))',
  ],
  careplan: [
    "text.status = 'generated' or text.status = 'additional'",
    hasCode('category', 'http://hl7.org/fhir/us/core/CodeSystem/careplan-category', 'assess-plan'),
  ],
};

export function profileOf(resource): string | undefined {
  return resource.meta?.profile?.[0].replace(US_CORE, '');
}

/** What is wrong with a resource, by the US Core profile that it claims. */
export function usCoreFaultsIn(resource): string[] {
  const name = profileOf(resource) ?? 'none';
  const profile =
    PUBLISHED.find(({ url }) => url === US_CORE + name) ??
    OF_R4.find(({ url }) => url === R4 + VITAL_SIGNS[name]);
  if (!profile && !MANDATORY[name]) return [`Nothing checks the profile ${name}`];
  const unmet = (MANDATORY[name] ?? []).filter((rule) => evalFhirPath(rule, resource)[0] !== true);
  return [...faultsIn(resource, profile), ...unmet];
}
