import { and, eq, gt, inArray } from 'drizzle-orm';
import { VISIT_STATUSES } from '@core/care/calendar/visit-status';
import { plainAmount } from '@core/money/currency';
import type { Database } from '@server/db/database';
import { appointments } from '@server/db/schema/calendar';
import { lacksRight, type RecordScope } from '@server/http/scope';
import { csvTable } from '@server/modules/record/kind/csv-table';
import type { Closing, Exported, Joining, Kind } from '@server/modules/record/kind/kind';
import { moveRows } from '@server/modules/record/kind/patient-rows';
import { entriesIn, returnRows } from '@server/modules/record/kind/unjoining';
import { everyPage } from '@server/modules/record/kind/viewing';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';
import { appointmentRoutes } from './appointment-routes';
import { toAppointment } from './fhir';
import { hoursRoutes } from './hours-routes';
import { readPastVisits } from './past-visits';
import { readVisit, readVisits, type FullVisit } from './read-visits';
import { updateVisit } from './save-visit';
import { seriesRoutes } from './series-routes';
import { visitRoutes } from './visit-routes';
import { visitTypeRoutes } from './visit-type-routes';

function readAllVisits(db: Database, scope: RecordScope): Promise<FullVisit[]> {
  const where = ownedAndShown(appointments, scope);
  return everyPage((request) => readVisits(db, where, { ...request, orderBy: 'asc' }));
}

/** Or a practice would hold times for someone whom it no longer reminds. */
async function cancelFutureVisits(closing: Closing): Promise<void> {
  const {
    db,
    scope: { patientId },
    practiceId,
    now,
  } = closing;
  const future = await db
    .select({ id: appointments.id })
    .from(appointments)
    .where(
      and(
        eq(appointments.patientId, patientId),
        practiceId ? eq(appointments.practiceId, practiceId) : undefined,
        inArray(appointments.status, ['requested', 'booked']),
        gt(appointments.startsAt, now),
      ),
    );
  for (const { id } of future)
    await updateVisit(
      { ...closing, caller: closing.scope.caller },
      await readVisit(db, id),
      'cancelled',
    );
}

async function join(joining: Joining): Promise<void> {
  // Whoever merges a chart has answered the question of whose it is.
  await joining.db
    .update(appointments)
    .set({ awaitsMatch: false })
    .where(
      and(eq(appointments.patientId, joining.chart.patientId), eq(appointments.awaitsMatch, true)),
    );
  await moveRows(joining, appointments);
}

function toExport(visits: FullVisit[]): Exported {
  return {
    tables: {
      'visits.csv': csvTable(visits, {
        Date: ({ visit }) => visit.date,
        Start: ({ visit }) => visit.startTime,
        End: ({ visit }) => visit.endTime,
        'Time zone': ({ branch }) => branch.timeZone,
        Status: ({ visit }) => VISIT_STATUSES[visit.status],
        Provider: ({ providerName }) => providerName,
        Practice: ({ practice }) => practice.name,
        Branch: ({ branch }) => branch.name,
        Type: ({ visitTypeName }) => visitTypeName,
        Video: ({ visit }) => (visit.isVideo ? 'Yes' : 'No'),
        Price: ({ visit, practice }) =>
          visit.priceCents === null ? null : plainAmount(visit.priceCents, practice.currency),
        Currency: ({ practice }) => practice.currency,
        'Cancelled at': ({ visit }) => visit.cancelledAt?.toISOString(),
        'Cancelled for': ({ visit }) => visit.cancelledFor,
        'Cancelled late': ({ visit }) => (visit.isCancelledLate ? 'Yes' : null),
      }),
    },
  };
}

function seesVisits({ caller }: RecordScope): boolean {
  return !lacksRight(caller, 'view-appointments');
}

export const visitsKind = {
  owner: 'practice',
  root: appointments,
  tables: [appointments],
  routes: [
    ...appointmentRoutes,
    ...seriesRoutes,
    ...hoursRoutes,
    ...visitTypeRoutes,
    ...visitRoutes,
  ],
  rowIds: {},
  isHeldBy: null,
  join,
  entries: entriesIn(appointments, {
    what: 'Visit',
    name: appointments.startTime,
    date: appointments.date,
  }),
  unjoin: (unjoining) => returnRows(unjoining, appointments),
  close: cancelFutureVisits,
  read: async ({ db, scope }) => (seesVisits(scope) ? readAllVisits(db, scope) : []),
  omissions: (_, { scope }) =>
    seesVisits(scope) ? [] : ['Visits: left out, for lack of the right to see them.'],
  toExport,
  toFhir: (visits, { scope }) => visits.map((visit) => toAppointment(scope, visit)),
  changes: null,
  timeline: async ({ db, scope }) => ({
    visits: (await readPastVisits(db, scope)).map(({ id, date, providerName }) => ({
      id,
      date,
      providerName,
    })),
  }),
} satisfies Kind<FullVisit[]>;
