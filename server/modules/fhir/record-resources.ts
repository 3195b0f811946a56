import type { Resource } from '@medplum/fhirtypes';
import { wallClockAt } from '@core/schedule/wall-clock';
import type { WholeRecord } from '../record/read-whole-record';
import { toAppointment } from './resources/appointment';
import { toCarePlan, toCommunications, toDocumentReference } from './resources/care';
import { toRatings, toWearableDays } from './resources/daily-figures';
import { toAllergies, toConditions, toQuestionnaireResponse } from './resources/intake';
import { toMedicationStatement } from './resources/medication';
import { toObservation } from './resources/observation';
import { toPatient } from './resources/patient';
import { toPracticeEntries } from './resources/practice-entries';

/** A record in FHIR, for the export and for `$everything` alike. */
export function resourcesOf(record: WholeRecord, now: Date): Resource[] {
  const { patientId } = record.scope;
  const today = wallClockAt(now, record.timeZone).date;
  return [
    toPatient(record.scope, record.patient),
    ...toAllergies(record),
    ...toConditions(record),
    ...record.medications.map((medication) => toMedicationStatement(medication, today)),
    ...record.sections.map(toQuestionnaireResponse),
    ...toPracticeEntries(record),
    ...record.results.map(toObservation),
    ...toRatings(record),
    ...toWearableDays(record),
    ...record.visits.map((visit) => toAppointment(record.scope, visit)),
    ...record.notes.map((note) => toDocumentReference(patientId, note)),
    ...record.plans.map((plan) => toCarePlan(patientId, plan)),
    ...record.conversations.flatMap(toCommunications),
  ];
}
