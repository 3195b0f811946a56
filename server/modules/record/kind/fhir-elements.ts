import { createHash } from 'node:crypto';
import type {
  CodeableConcept,
  Narrative,
  Observation,
  Patient,
  Reference,
} from '@medplum/fhirtypes';

// FHIR allows no null, no empty text and no empty list. An element that is undefined is left out.

export const US_CORE = 'http://hl7.org/fhir/us/core/StructureDefinition/us-core';

export const US_CORE_CODES = 'http://hl7.org/fhir/us/core/CodeSystem';

export const TERMINOLOGY = 'http://terminology.hl7.org/CodeSystem';

export function given(text: string | null | undefined): string | undefined {
  return text?.trim() ? text : undefined;
}

export function some<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** A list of one element made from the text, if there is any. */
export function listed<Item>(
  text: string | null | undefined,
  make: (text: string) => Item,
): Item[] | undefined {
  const present = given(text);
  return present === undefined ? undefined : [make(present)];
}

export function coded(system: string, code: string, text?: string): CodeableConcept {
  return { coding: [{ system, code }], text };
}

/** One paragraph for each text. */
export function narrative(texts: string[]): Narrative {
  const escaped = texts.map((text) =>
    text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/\p{Cc}/gu, ' '),
  );
  const body = escaped.map((text) => `<p>${text}</p>`).join('');
  return { status: 'generated', div: `<div xmlns="http://www.w3.org/1999/xhtml">${body}</div>` };
}

export function ofPatient(patientId: string): Reference<Patient> {
  return { reference: `Patient/${patientId}` };
}

/** For what has no row of its own, such as one line of the allergies: the same in every export. */
export function derivedId(...parts: (string | number)[]): string {
  const hex = createHash('sha256').update(JSON.stringify(parts)).digest('hex');
  // A UUID of version 8, which leaves the other bits to its maker (RFC 9562).
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

export const OBSERVATION_CATEGORY = `${TERMINOLOGY}/observation-category`;

/** Named in words alone: a day's mean is not the single measurement that a vital sign's code stands for. */
export function observationOfDay(
  patientId: string,
  category: string,
  name: string,
  day: string,
): Observation {
  return {
    resourceType: 'Observation',
    id: derivedId(patientId, name, day),
    status: 'final',
    category: [coded(OBSERVATION_CATEGORY, category)],
    code: { text: name },
    subject: ofPatient(patientId),
    effectiveDateTime: day,
  };
}
