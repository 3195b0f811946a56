import type { MedicationAdministration } from '@medplum/fhirtypes';
import { and, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import { DOSE_STATUSES } from '@core/record/doses/contract';
import type { Database } from '@server/db/database';
import { doseLogs } from '@server/db/schema/doses';
import { medications } from '@server/db/schema/intake';
import { isWithheld } from '@server/http/visible-to';
import { copyRows, idInCopy } from '@server/modules/record/kind/copy-rows';
import { csvTable } from '@server/modules/record/kind/csv-table';
import { ofPatient } from '@server/modules/record/kind/fhir-elements';
import type { Copying, Exported, Kind } from '@server/modules/record/kind/kind';
import { destinationOf, takeOutRows } from '@server/modules/record/kind/parting';
import { hasRows, moveRows } from '@server/modules/record/kind/patient-rows';
import { returnRows } from '@server/modules/record/kind/unjoining';
import { doseRoutes } from './dose-routes';
import { PART, readMarks, type LoggedDose } from './read-doses';

function ofMedicationsIn(db: Database, patientId: string): SQL {
  const listed = and(eq(medications.patientId, patientId), isNull(medications.enteredInErrorAt));
  return inArray(
    doseLogs.medicationId,
    db.select({ id: medications.id }).from(medications).where(listed),
  );
}

async function copy(copying: Copying): Promise<void> {
  const { db, scope } = copying;
  if (isWithheld(scope, PART)) return;
  const standing = and(
    eq(doseLogs.patientId, scope.patientId),
    isNull(doseLogs.enteredInErrorAt),
    ofMedicationsIn(db, scope.patientId),
  );
  const medicationId = idInCopy(copying, doseLogs.medicationId);
  await copyRows(copying, doseLogs, standing, { medicationId });
}

function toExport(marks: LoggedDose[]): Exported {
  if (marks.length === 0) return { tables: {} };
  return {
    tables: {
      'doses.csv': csvTable(marks, {
        Date: ({ date }) => date,
        Medication: ({ name }) => name,
        'Which dose': ({ slot }) => slot,
        'Marked as': ({ status }) => DOSE_STATUSES[status],
      }),
    },
  };
}

function toAdministration(patientId: string, mark: LoggedDose): MedicationAdministration {
  return {
    resourceType: 'MedicationAdministration',
    id: mark.id,
    status: mark.status === 'taken' ? 'completed' : 'not-done',
    medicationCodeableConcept: { text: mark.name },
    subject: ofPatient(patientId),
    supportingInformation: [{ reference: `MedicationStatement/${mark.medicationId}` }],
    effectiveDateTime: mark.date,
    performer: [{ actor: ofPatient(patientId) }],
  };
}

/** The patient's own log of doses. It is listed after the medications, which its rows follow. */
export const dosesKind = {
  owner: 'patient',
  parts: [PART],
  tables: [doseLogs],
  routes: doseRoutes,
  rowIds: {},
  isHeldBy: (patientId) => hasRows(patientId, [doseLogs]),
  copy,
  resume: null,
  detach: (parting) => takeOutRows(parting, [doseLogs], destinationOf(parting, PART)),
  join: (joining) =>
    moveRows(joining, doseLogs, ofMedicationsIn(joining.db, joining.record.patientId)),
  entries: null,
  unjoin: (unjoining) => returnRows(unjoining, doseLogs),
  close: null,
  read: ({ db, scope }) => readMarks(db, scope),
  omissions: () => [],
  toExport,
  toFhir: (marks, { scope }) => marks.map((mark) => toAdministration(scope.patientId, mark)),
  changes: null,
  timeline: null,
} satisfies Kind<LoggedDose[]>;
