import type { Prescription } from '@core/care/prescriptions/contract';
import { prescriptions } from '@server/db/schema/orders';
import { csvTable } from '@server/modules/record/kind/csv-table';
import type { Exported, Kind } from '@server/modules/record/kind/kind';
import { hasRows, moveRows } from '@server/modules/record/kind/patient-rows';
import { entriesIn, returnRows } from '@server/modules/record/kind/unjoining';
import { toMedicationRequest } from './fhir';
import { prescriptionRoutes } from './prescription-routes';
import { readPrescriptions } from './read-prescriptions';

function toExport(all: Prescription[]): Exported {
  return {
    tables: {
      'prescriptions.csv': csvTable(all, {
        'Written on': ({ writtenOn }) => writtenOn,
        Practice: ({ prescriber }) => prescriber.practiceName,
        Prescriber: ({ prescriber }) => prescriber.name,
        Drug: ({ drug }) => drug,
        Strength: ({ strength }) => strength,
        Directions: ({ directions }) => directions,
        Quantity: ({ quantity }) => quantity,
        Refills: ({ refills }) => refills,
        'Dispense as written': ({ isDispensedAsWritten }) => (isDispensedAsWritten ? 'Yes' : 'No'),
        Printed: ({ printings }) => printings.map(({ by, at }) => `${by}, ${at}`).join('\n'),
        'Voided at': ({ voided }) => voided?.at,
      }),
    },
  };
}

export const prescriptionsKind = {
  owner: 'practice',
  root: prescriptions,
  tables: [prescriptions],
  routes: prescriptionRoutes,
  rowIds: {},
  isHeldBy: (patientId) => hasRows(patientId, [prescriptions]),
  join: (joining) => moveRows(joining, prescriptions),
  entries: entriesIn(prescriptions, {
    what: 'Prescription',
    name: prescriptions.drug,
    date: prescriptions.writtenOn,
  }),
  unjoin: (unjoining) => returnRows(unjoining, prescriptions),
  close: null,
  read: ({ db, scope }) => readPrescriptions(db, scope),
  omissions: () => [],
  toExport,
  toFhir: (all, { scope }) => all.map((each) => toMedicationRequest(scope.patientId, each)),
  async changes({ db, scope, since }) {
    return {
      prescriptions: (await readPrescriptions(db, scope, { standingSince: since })).map(
        ({ id, writtenOn, drug, strength, quantity, refills }) => ({
          id,
          writtenOn,
          drug,
          strength,
          quantity,
          refills,
        }),
      ),
    };
  },
  timeline: null,
} satisfies Kind<Prescription[]>;
