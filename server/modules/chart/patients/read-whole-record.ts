import type { PatientDetail } from '@core/chart/patients/contract';
import type { Backend } from '@server/http/route';
import type { RecordScope } from '@server/http/scope';
import { KINDS } from '@server/modules/chart/kinds/all-kinds';
import type { Exported, Kind } from '@server/modules/record/kind/kind';
import { startViewing } from '@server/modules/record/kind/viewing';
import { readFhirPatient } from './fhir';
import { readPatientDetail } from './patient-detail';
import { listOf, type ResourceList } from './resource-list';

/** All that one caller may see of a record. */
export interface WholeRecord {
  scope: RecordScope;
  patient: PatientDetail;
  /** In sentences, what the record has or may have that is not here. */
  omissions: string[];
  toExport: () => Exported[];
  /** Of every type, unless some are named. */
  toFhir: (types?: string[]) => ResourceList;
}

function describeEnding({ sharingEndedAt }: PatientDetail): string[] {
  return sharingEndedAt
    ? [`Anything after ${sharingEndedAt.slice(0, 10)} (UTC), when the patient stopped sharing.`]
    : [];
}

export async function readWholeRecord(
  backend: Backend,
  scope: RecordScope,
  now: Date,
  kinds: Kind[] = KINDS,
): Promise<WholeRecord> {
  const viewing = await startViewing(backend, scope, now);
  const patient = await readPatientDetail(backend.db, scope, now);
  const fhirPatient = await readFhirPatient(backend.db, scope, patient);
  const read: { kind: Kind; data: unknown }[] = [];
  for (const kind of kinds) read.push({ kind, data: await kind.read(viewing) });
  return {
    scope,
    patient,
    omissions: [
      ...describeEnding(patient),
      ...read.flatMap(({ kind, data }) => kind.omissions(data, viewing)),
    ],
    toExport: () => read.map(({ kind, data }) => kind.toExport(data, viewing)),
    toFhir: (types) =>
      listOf([[fhirPatient], ...read.map(({ kind, data }) => kind.toFhir(data, viewing))], types),
  };
}
