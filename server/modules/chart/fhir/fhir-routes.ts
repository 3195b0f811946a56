import type { Bundle } from '@medplum/fhirtypes';
import { fhir } from '@core/chart/fhir/contract';
import type { Searchable } from '@core/chart/fhir/search-parameters';
import { auditShown } from '@server/http/audit';
import { baseUrlOf, toFhirStream } from '@server/http/fhir';
import { invalid, notFound } from '@server/http/refusal';
import { implement, type Call } from '@server/http/route';
import { readFhirPatient } from '@server/modules/chart/patients/fhir';
import { readPatientDetail } from '@server/modules/chart/patients/patient-detail';
import { readWholeRecord } from '@server/modules/chart/patients/read-whole-record';
import { toSearchSet, writeSearchSet } from './bundle';
import { describeCapabilities } from './capabilities';
import { searchAppointments } from './search-appointments';
import type { Found, SearchCall } from './search-call';
import { findObservation, searchObservations } from './search-observations';
import { askedCount, assertJson, BAD_CURSOR } from './search-paging';
import { searchPatients } from './search-patients';

function searching(
  type: Searchable,
  search: (call: SearchCall) => Promise<Found>,
): (call: SearchCall & Pick<Call, 'now' | 'entry'>) => Promise<Bundle> {
  return async (call) => {
    const found = await search(call);
    // The gate has already named a patient who searches their own record.
    if (call.scope.practiceId) await auditShown(call, found.part, found.shown);
    return toSearchSet(call, type, found);
  };
}

/** In one bundle, sent as it is read, unless `_count` asks for pages. */
async function everything(
  call: Call<typeof fhir.fhirEverything>,
): Promise<ReadableStream<Uint8Array>> {
  const { scope, query, now } = call;
  assertJson(query);
  const [cursor = '0'] = query._cursor ?? [];
  if (!/^\d{1,9}$/.test(cursor)) throw invalid(BAD_CURSOR);
  const [start, size] = [Number(cursor), askedCount(query) ?? Infinity];
  const types = query._type?.[0]?.split(',').map((type) => type.trim());

  const record = await readWholeRecord(call, scope, now);
  const all = record.toFhir(types);
  const end = start + size;
  const text = writeSearchSet(
    call,
    `Patient/${scope.patientId}/$everything`,
    all.read(start, end),
    {
      total: all.length,
      next: size > 0 && end < all.length ? String(end) : null,
      omissions: record.omissions,
    },
  );
  return toFhirStream(text, call.services);
}

export const fhirRoutes = implement(fhir, {
  fhirMetadata: async ({ services, now }) => describeCapabilities(baseUrlOf(services), now),
  fhirEverything: everything,

  fhirSearchPatients: searching('Patient', searchPatients),
  fhirSearchAppointments: searching('Appointment', searchAppointments),
  fhirSearchObservations: searching('Observation', searchObservations),

  fhirReadPatient: async ({ db, scope, now }) =>
    readFhirPatient(db, scope, await readPatientDetail(db, scope, now)),

  async fhirReadObservation(call) {
    const { patientId } = call.query;
    const { resources, shown, part } = await findObservation(
      { ...call, query: patientId ? { patient: [patientId].flat() } : {} },
      call.params.biomarkerId,
    );
    const [observation] = resources;
    if (observation?.resourceType !== 'Observation') throw notFound();
    if (call.scope.practiceId) await auditShown(call, part, shown);
    return observation;
  },

  async fhirReadAppointment(call) {
    const query = { _id: [call.params.appointmentId] };
    const {
      resources: [appointment],
      shown,
    } = await searchAppointments({ ...call, query });
    if (appointment?.resourceType !== 'Appointment') throw notFound();
    if (call.scope.practiceId) await auditShown(call, null, shown);
    return appointment;
  },
});
