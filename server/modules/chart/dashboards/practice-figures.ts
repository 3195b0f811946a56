import { and, count, eq, inArray } from 'drizzle-orm';
import type { VisitStatus } from '@core/care/calendar/visit-status';
import type { PracticeFigure } from '@core/chart/dashboards/contract';
import { only, type Database } from '@server/db/database';
import { appointments } from '@server/db/schema/calendar';
import { labResults } from '@server/db/schema/labs';
import { careLinks } from '@server/db/schema/patients';
import type { StaffScope } from '@server/http/scope';
import {
  isNotDeleted,
  linkedTo,
  linkInPanel,
  may,
  mayOpenCharts,
} from '@server/modules/practice/panel/panel';
import { isShownToPractice } from '@server/modules/record/labs/in-view';
import { compare, heldAt, inPeriod } from './periods';

const CARDS = 4;

interface Measure {
  key: PracticeFigure['key'];
  isAllowed: boolean;
  at: (moment: Date) => PromiseLike<number>;
}

function measuresOf(db: Database, scope: StaffScope): Measure[] {
  const counted = { total: count() };

  function countVisits(end: Date, statuses: VisitStatus[]): PromiseLike<number> {
    return db.$count(
      appointments,
      and(
        eq(appointments.practiceId, scope.practiceId),
        inArray(appointments.status, statuses),
        inPeriod(appointments.startsAt, end),
      ),
    );
  }

  async function countResults(end: Date): Promise<number> {
    const isShown = isShownToPractice(scope.practiceId);
    const added = and(isShown, inPeriod(labResults.createdAt, end));
    return only(
      await db
        .select(counted)
        .from(careLinks)
        .innerJoin(labResults, eq(labResults.patientId, careLinks.patientId))
        .where(and(linkInPanel(scope), added)),
    ).total;
  }

  const [seesPatients, seesVisits] = [may(scope, 'view-patients'), may(scope, 'view-appointments')];
  return [
    {
      key: 'patients',
      isAllowed: seesPatients,
      at: (moment) =>
        db.$count(
          careLinks,
          and(
            linkedTo(scope),
            heldAt(moment, careLinks.since, careLinks.archivedAt),
            isNotDeleted(moment),
          ),
        ),
    },
    {
      key: 'visits',
      isAllowed: seesVisits,
      at: (end) => countVisits(end, ['booked', 'arrived', 'completed']),
    },
    { key: 'results', isAllowed: mayOpenCharts(scope), at: countResults },
    { key: 'noShows', isAllowed: seesVisits, at: (end) => countVisits(end, ['no-show']) },
    {
      key: 'newPatients',
      isAllowed: seesPatients,
      at: (end) => db.$count(careLinks, and(linkInPanel(scope), inPeriod(careLinks.since, end))),
    },
  ];
}

/** The first four that the caller's rights allow. */
export function readFigures(db: Database, scope: StaffScope, now: Date): Promise<PracticeFigure[]> {
  return Promise.all(
    measuresOf(db, scope)
      .filter(({ isAllowed }) => isAllowed)
      .slice(0, CARDS)
      .map(async ({ key, at }) => ({ key, ...(await compare(now, at)) })),
  );
}
