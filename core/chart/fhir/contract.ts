import * as z from 'zod/mini';
import { anyone, reads, searchesWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { FHIR_BASE } from '@core/contract/fhir-base';
import { SEARCH_PARAMETERS } from './search-parameters';

const MOST_REPEATS = 10;

const value = z
  .string()
  .check(z.trim(), z.minLength(1, 'Give a value'), z.maxLength(4000, 'Give a shorter value'));
const repeated = z.optional(
  z.array(value).check(z.maxLength(MOST_REPEATS, `Give it at most ${MOST_REPEATS} times`)),
);
const once = z.optional(z.array(value).check(z.maxLength(1, 'Give it once')));

function queryOf(
  filters: object,
  ...options: string[]
): z.ZodMiniObject<Record<string, typeof once>> {
  return z.object(
    Object.fromEntries([
      ...Object.keys(filters).map((name) => [name, repeated] as const),
      ...[...options, '_count', '_cursor', '_format'].map((name) => [name, once] as const),
    ]),
  );
}

// The standard defines the rest of a resource, and the tests hold ours to it with a validator.
function resource<const Type extends string>(
  type: Type,
): z.ZodMiniObject<{ resourceType: z.ZodMiniLiteral<Type> }> {
  return z.object({ resourceType: z.literal(type) });
}

const get = { method: 'GET', fhir: true } as const;
const search = { ...get, response: resource('Bundle') } as const;

const topic: Topic = {
  chapter: 'FHIR',
  introduction: 'Read-only FHIR R4. The only calls that take an API key.',
  subject: 'records through the API',
};

/** The patient-care API: FHIR R4, read and search. */
export const fhir = endpoints(topic, {
  fhirMetadata: {
    ...get,
    path: `${FHIR_BASE}/metadata`,
    summary: 'What this FHIR server supports',
    access: anyone,
    response: resource('CapabilityStatement'),
  },
  fhirSearchPatients: {
    ...search,
    path: `${FHIR_BASE}/Patient`,
    summary: 'Search patients',
    access: searchesWith('view-patients'),
    query: queryOf(SEARCH_PARAMETERS.Patient, '_total'),
  },
  fhirReadPatient: {
    ...get,
    path: `${FHIR_BASE}/Patient/{patientId}`,
    summary: 'One patient',
    access: reads('general-information'),
    response: resource('Patient'),
  },
  fhirEverything: {
    ...search,
    path: `${FHIR_BASE}/Patient/{patientId}/$everything`,
    summary: 'All of a record that the caller may see',
    access: reads('chart'),
    audit: 'export',
    query: queryOf({}, '_type'),
  },
  fhirSearchAppointments: {
    ...search,
    path: `${FHIR_BASE}/Appointment`,
    summary: 'Search visits',
    access: searchesWith('view-appointments'),
    query: queryOf(SEARCH_PARAMETERS.Appointment, '_sort', '_total'),
  },
  fhirReadAppointment: {
    ...get,
    path: `${FHIR_BASE}/Appointment/{appointmentId}`,
    summary: 'One visit',
    access: searchesWith('view-appointments'),
    response: resource('Appointment'),
  },
  fhirSearchObservations: {
    ...search,
    path: `${FHIR_BASE}/Observation`,
    summary: 'Search lab results and vital signs',
    access: searchesWith('view-charts'),
    query: queryOf(SEARCH_PARAMETERS.Observation, '_sort', '_total'),
  },
  fhirReadObservation: {
    ...get,
    path: `${FHIR_BASE}/Observation/{biomarkerId}`,
    summary: 'One lab result or vital sign',
    access: searchesWith('view-charts'),
    /** With it, an observation of anyone else is not found. */
    query: z.object({
      patientId: z.optional(z.union([z.string(), z.array(value)])),
      _format: once,
    }),
    response: resource('Observation'),
  },
});
