import { and, eq } from 'drizzle-orm';
import { PARTS_OF_DAY } from '@core/care/booking/waiting';
import type { Wait } from '@core/care/booking/waiting-contract';
import { waits } from '@server/db/schema/booking';
import { lacksRight } from '@server/http/scope';
import { csvTable } from '@server/modules/record/kind/csv-table';
import type { Closing, Exported, Kind, Viewing } from '@server/modules/record/kind/kind';
import { moveRows } from '@server/modules/record/kind/patient-rows';
import { entriesIn, returnRows } from '@server/modules/record/kind/unjoining';
import { everyPage } from '@server/modules/record/kind/viewing';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';
import { endWait } from './answer-offer';
import { readWaits } from './read-waits';
import { waitingRoutes } from './waiting-routes';

async function read({ db, scope, now }: Viewing): Promise<Wait[]> {
  if (lacksRight(scope.caller, 'view-appointments')) return [];
  return everyPage(
    async (request) => (await readWaits(db, ownedAndShown(waits, scope), request, now)).data,
  );
}

async function close({ db, scope, practiceId, now }: Closing): Promise<void> {
  const where = and(
    eq(waits.patientId, scope.patientId),
    practiceId ? eq(waits.practiceId, practiceId) : undefined,
  );
  for (const wait of await db.select().from(waits).where(where).for('no key update'))
    await endWait(db, wait, now);
}

function toExport(open: Wait[]): Exported {
  const table = csvTable(open, {
    Practice: ({ practiceName }) => practiceName,
    Type: ({ visitTypeName }) => visitTypeName,
    Provider: ({ providerName }) => providerName,
    Branch: ({ branchName }) => branchName,
    'Time of day': ({ partOfDay }) => PARTS_OF_DAY[partOfDay],
    Until: ({ lastDate }) => lastDate,
    'Added at': ({ addedAt }) => addedAt,
  });
  return { tables: open.length > 0 ? { 'waiting-list.csv': table } : {} };
}

export const waitsKind = {
  owner: 'practice',
  root: waits,
  tables: [waits],
  routes: waitingRoutes,
  rowIds: {},
  isHeldBy: null,
  join: (joining) => moveRows(joining, waits),
  entries: entriesIn(waits, {
    what: 'Place on the waiting list',
    date: waits.createdAt,
    where: eq(waits.status, 'waiting'),
  }),
  unjoin: (unjoining) => returnRows(unjoining, waits),
  close,
  read,
  // The visits' own line says that the schedule was left out.
  omissions: () => [],
  toExport,
  // A wait has no time, and programs read every Appointment as a visit.
  toFhir: () => [],
  changes: null,
  timeline: null,
} satisfies Kind<Wait[]>;
