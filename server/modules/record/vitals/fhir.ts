import type { CodeableConcept, Observation, Quantity } from '@medplum/fhirtypes';
import type { VitalSet } from '@core/record/vitals/contract';
import { VITAL_KEYS, VITALS, type Vital } from '@core/record/vitals/vitals';
import { formatDate } from '@core/time/format';
import { nameOf } from '@server/modules/record/kind/csv-table';
import {
  coded,
  derivedId,
  OBSERVATION_CATEGORY,
  ofPatient,
  US_CORE,
} from '@server/modules/record/kind/fhir-elements';

interface Sign {
  profile: string;
  loinc: string[];
  ucum: string;
}

export const SIGNS: Record<Vital | 'bmi', Sign> = {
  bloodPressure: { profile: 'blood-pressure', loinc: ['85354-9'], ucum: 'mm[Hg]' },
  pulse: { profile: 'heart-rate', loinc: ['8867-4'], ucum: '/min' },
  temperature: { profile: 'body-temperature', loinc: ['8310-5'], ucum: 'Cel' },
  // US Core asks for both the general code and that of pulse oximetry.
  oxygenSaturation: { profile: 'pulse-oximetry', loinc: ['2708-6', '59408-5'], ucum: '%' },
  height: { profile: 'body-height', loinc: ['8302-2'], ucum: 'cm' },
  weight: { profile: 'body-weight', loinc: ['29463-7'], ucum: 'kg' },
  waist: { profile: 'vital-signs', loinc: ['8280-0'], ucum: 'cm' },
  bmi: { profile: 'bmi', loinc: ['39156-5'], ucum: 'kg/m2' },
};

function concept(text: string, ...codes: string[]): CodeableConcept {
  return { coding: codes.map((code) => ({ system: 'http://loinc.org', code })), text };
}

function quantity(value: number, { ucum }: Sign): Quantity {
  return {
    value: Number(value.toFixed(2)),
    unit: ucum,
    system: 'http://unitsofmeasure.org',
    code: ucum,
  };
}

function observation(
  set: VitalSet,
  id: string,
  name: string,
  { profile, loinc }: Sign,
): Observation {
  const { patientId, author } = set;
  return {
    resourceType: 'Observation',
    id,
    meta: { profile: [`${US_CORE}-${profile}`] },
    status: 'final',
    category: [coded(OBSERVATION_CATEGORY, 'vital-signs')],
    code: concept(name, ...loinc),
    subject: ofPatient(patientId),
    effectiveDateTime: set.time === null ? set.day : set.takenAt,
    performer: [author.source === 'patient' ? ofPatient(patientId) : { display: nameOf(author) }],
  };
}

export function toVitalSigns(set: VitalSet): Observation[] {
  const taken = VITAL_KEYS.flatMap((vital): Observation[] => {
    const [value, id, sign] = [set[vital], set.valueIds[vital], SIGNS[vital]];
    if (value === null || !id) return [];
    const frame = observation(set, id, VITALS[vital].name, sign);
    if (typeof value === 'number') return [{ ...frame, valueQuantity: quantity(value, sign) }];
    const component = [
      { code: concept('Systolic', '8480-6'), valueQuantity: quantity(value.systolic, sign) },
      { code: concept('Diastolic', '8462-4'), valueQuantity: quantity(value.diastolic, sign) },
    ];
    return [{ ...frame, component }];
  });
  if (!set.bmi || !set.valueIds.weight) return taken;
  const bmi: Observation = {
    ...observation(set, derivedId(set.valueIds.weight, 'bmi'), 'BMI', SIGNS.bmi),
    valueQuantity: quantity(set.bmi.value, SIGNS.bmi),
    note: [{ text: `Calculated with the height of ${formatDate(set.bmi.height.day)}.` }],
  };
  return [...taken, bmi];
}
