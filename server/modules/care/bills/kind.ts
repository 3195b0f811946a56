import { and, eq, inArray } from 'drizzle-orm';
import { PLACES_OF_SERVICE } from '@core/care/bills/contract';
import { describeDiagnosis } from '@core/care/orders/order';
import { visitCodings } from '@server/db/schema/bills';
import { appointments } from '@server/db/schema/calendar';
import { csvTable } from '@server/modules/record/kind/csv-table';
import type { Kind } from '@server/modules/record/kind/kind';
import { hasRows, moveRows } from '@server/modules/record/kind/patient-rows';
import { billRoutes, superbillRoutes } from './bill-routes';
import { readCodedVisits, type CodedVisit } from './codings';

export const visitCodingsKind = {
  owner: 'practice',
  root: visitCodings,
  tables: [visitCodings],
  routes: [...billRoutes, ...superbillRoutes],
  rowIds: {},
  isHeldBy: (patientId) => hasRows(patientId, [visitCodings]),
  join: (joining) => moveRows(joining, visitCodings),
  // Each goes wherever its visit goes.
  entries: null,
  async unjoin({ db, record, chart }) {
    const itsVisits = db
      .select({ id: appointments.id })
      .from(appointments)
      .where(eq(appointments.patientId, chart.patientId));
    await db
      .update(visitCodings)
      .set({ patientId: chart.patientId })
      .where(
        and(eq(visitCodings.patientId, record.patientId), inArray(visitCodings.visitId, itsVisits)),
      );
  },
  close: null,
  read: ({ db, scope }) => readCodedVisits(db, scope),
  omissions: () => [],
  toExport: (visits) => ({
    tables: {
      'visit-diagnoses.csv': csvTable(visits, {
        Date: ({ date }) => date,
        Diagnoses: ({ diagnoses }) => diagnoses.map(describeDiagnosis).join('\n'),
        'Place of service': ({ placeOfService }) => PLACES_OF_SERVICE[placeOfService],
        'Entered by': ({ authorName }) => authorName,
      }),
    },
  }),
  toFhir: () => [],
  changes: null,
  timeline: null,
} satisfies Kind<CodedVisit[]>;
