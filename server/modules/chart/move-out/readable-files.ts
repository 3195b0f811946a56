import type { OperationOutcome, Resource } from '@medplum/fhirtypes';
import { writeCsvRows } from '@core/files/csv';
import { writeFhirJson } from '@core/files/fhir-json';
import { fullName } from '@core/people/name';
import { titleOf } from '@core/record/intake/part-titles';
import type { WholeRecord } from '@server/modules/chart/patients/read-whole-record';
import { csvTable, type Columns } from '@server/modules/record/kind/csv-table';
import { derivedId } from '@server/modules/record/kind/fhir-elements';
import type { Exported } from '@server/modules/record/kind/kind';
import type { ChartLine } from './archive/format';
import type { SpooledFiles } from './spooled-files';

const BYTE_ORDER_MARK = '\ufeff';

// A line break inside quotation marks belongs to its cell.
const CSV_ROW = /(?:"[^"]*"|[^"\r]+)*\r\n/gy;

function rowsIn(csv: string): string[] {
  return csv.replace(/^\ufeff/, '').match(CSV_ROW) ?? [];
}

/** Adds one chart's table to the practice's, with the patient before each row. */
async function appendTable(
  spooled: SpooledFiles,
  name: string,
  csv: Exported['tables'][string],
  { id, details }: ChartLine,
): Promise<void> {
  const patient = writeCsvRows([[id, fullName(details), details.birthDate]]).slice(0, -2);
  let head: string | undefined;
  for await (const piece of typeof csv === 'string' ? [csv] : csv) {
    const rows = rowsIn(piece);
    head ??= `${BYTE_ORDER_MARK}Chart id,Patient,Date of birth,${rows.shift()}`;
    if (rows.length > 0)
      await spooled.append(`tables/${name}`, rows.map((row) => `${patient},${row}`).join(''), head);
  }
}

const PATIENT: Columns<ChartLine & { omissions: string[] }> = {
  'First name': ({ details }) => details.firstName,
  'Middle name': ({ details }) => details.middleName,
  'Last name': ({ details }) => details.lastName,
  'Preferred name': ({ details }) => details.preferredName,
  Pronouns: ({ details }) => details.pronouns,
  Gender: ({ details }) => details.genderOther ?? details.gender,
  Sex: ({ details }) => details.sex,
  Email: ({ details }) => details.email,
  Phone: ({ details }) => details.phone,
  Tags: ({ tags }) => tags.join('; '),
  'Archived at': ({ archivedAt }) => archivedAt,
  'Read-only since': ({ closedAt }) => closedAt,
  'Withheld by the patient': ({ withheld }) => withheld.map(titleOf).join('; '),
  'Not included': ({ omissions }) => omissions.join('\n'),
};

/** So that nobody takes "no allergies in these files" for "no allergies". */
function warningOf(patientId: string, omissions: string[]): OperationOutcome {
  return {
    resourceType: 'OperationOutcome',
    id: derivedId('omissions', patientId),
    issue: omissions.map((text) => ({
      severity: 'warning',
      code: 'suppressed',
      details: { text },
      diagnostics: `Patient/${patientId}`,
    })),
  };
}

async function appendResources(spooled: SpooledFiles, resources: Resource[]): Promise<void> {
  for (const type of new Set(resources.map(({ resourceType }) => resourceType))) {
    const ofType = resources.filter(({ resourceType }) => resourceType === type);
    const lines = ofType.map((resource) => `${writeFhirJson(resource)}\n`);
    await spooled.append(`fhir/${type}.ndjson`, lines.join(''));
  }
}

/** Adds a chart to the files for people and for other systems: the same as in its own export. */
export async function appendReadable(
  spooled: SpooledFiles,
  line: ChartLine,
  record: WholeRecord,
  { exported, lostFiles }: { exported: Exported[]; lostFiles: string[] },
): Promise<void> {
  const omissions = [...record.omissions, ...lostFiles];
  await appendTable(spooled, 'patients.csv', csvTable([{ ...line, omissions }], PATIENT), line);
  for (const [name, csv] of exported.flatMap(({ tables }) => Object.entries(tables)))
    await appendTable(spooled, name, csv, line);
  for await (const batch of record.toFhir().read(0, Infinity))
    await appendResources(spooled, batch);
  if (omissions.length > 0) await appendResources(spooled, [warningOf(line.id, omissions)]);
}
