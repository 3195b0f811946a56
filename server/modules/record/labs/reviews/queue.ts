import {
  and,
  count,
  countDistinct,
  desc,
  eq,
  inArray,
  lte,
  sql,
  type SQL,
  type SQLWrapper,
} from 'drizzle-orm';
import type { Output } from '@core/contract/endpoint';
import { toPage } from '@core/contract/paging';
import { fullName } from '@core/people/name';
import { flagsOf } from '@core/record/labs/filters';
import type { labReviews as contract, ReviewQuery } from '@core/record/labs/review-contract';
import { toShown } from '@core/record/labs/shown';
import { isAmong, sliceOf, type Slice } from '@server/db/conditions';
import { only, type Database } from '@server/db/database';
import { askedTogether } from '@server/db/gathered';
import { prepared, type Given } from '@server/db/prepared';
import { unreviewedResults } from '@server/db/schema/lab-reviews';
import { labResults } from '@server/db/schema/labs';
import { careLinks, patients } from '@server/db/schema/patients';
import type { ChartScope } from '@server/http/scope';
import { NAME } from '@server/modules/practice/panel/panel';
import { isShownToPractice } from '../in-view';
import { inReachOf, linkOfQueued, linkOfResult, resultOfQueued } from './reach';

const FLAGGED_SHOWN = 3;

const isFlagged = inArray(labResults.flag, flagsOf('out-of-range')).inlineParams();
const COUNTS = {
  waiting: count(),
  critical: sql`count(*) filter (where ${labResults.critical})`.mapWith(Number),
  outOfRange: sql`count(*) filter (where ${isFlagged} and not ${labResults.critical})`.mapWith(
    Number,
  ),
};

const overAll = (each: SQL): SQL<number> => sql`sum(${each}) over ()`.mapWith(Number);
const TOTALS = {
  total: overAll(sql`1`),
  waiting: overAll(COUNTS.waiting),
  critical: overAll(COUNTS.critical),
  outOfRange: overAll(COUNTS.outOfRange),
};

type AtPractice = Given<{ practiceId: string }>;

/** For `labResults` joined to `careLinks`: those that wait there unless reviewed. */
export function waitsAt(practiceId: string | SQLWrapper): SQL | undefined {
  return and(inReachOf(practiceId), isShownToPractice(practiceId));
}

function waitingFor(db: Database, { practiceId }: AtPractice): SQL | undefined {
  const unreviewed = db
    .select({ id: unreviewedResults.resultId })
    .from(unreviewedResults)
    .where(eq(unreviewedResults.practiceId, practiceId));
  return and(waitsAt(practiceId), inArray(labResults.id, unreviewed));
}

const selectMostUrgent = prepared(
  (db, given: Given<{ practiceId: string; patientIds: string[] }>) => {
    const place = sql<number>`row_number() over (
      partition by ${labResults.patientId}
      order by ${labResults.critical} desc, ${labResults.date} desc, ${labResults.name}, ${labResults.id}
    )`.as('place');
    const ranked = db
      .select({ resultId: labResults.id, place })
      .from(labResults)
      .innerJoin(careLinks, linkOfResult)
      .where(and(waitingFor(db, given), isAmong(labResults.patientId, given.patientIds), isFlagged))
      .as('ranked');
    return db
      .select({ row: labResults })
      .from(ranked)
      .innerJoin(labResults, eq(labResults.id, ranked.resultId))
      .where(lte(ranked.place, FLAGGED_SHOWN))
      .orderBy(ranked.place);
  },
);

export async function countWaiting(db: Database, scope: ChartScope): Promise<{ count: number }> {
  return only(
    await db
      .select({ count: count() })
      .from(labResults)
      .innerJoin(careLinks, linkOfResult)
      .where(and(waitingFor(db, scope), eq(labResults.patientId, scope.patientId))),
  );
}

/** `total` counts patients, and the rest their results. */
async function countQueue(
  db: Database,
  practiceId: string,
): Promise<Record<keyof typeof TOTALS, number>> {
  return only(
    await db
      .select({ total: countDistinct(labResults.patientId), ...COUNTS })
      .from(labResults)
      .innerJoin(careLinks, linkOfResult)
      .where(waitingFor(db, { practiceId })),
  );
}

const selectPage = askedTogether(
  prepared((db, given: AtPractice & Given<Slice>) => {
    const since = sql`min(${labResults.updatedAt})`.mapWith(labResults.updatedAt);
    return db
      .select({ patientId: labResults.patientId, since, ...COUNTS, all: TOTALS })
      .from(unreviewedResults)
      .innerJoin(careLinks, linkOfQueued)
      .innerJoin(labResults, resultOfQueued)
      .where(waitsAt(given.practiceId))
      .groupBy(labResults.patientId)
      .orderBy(
        desc(sql`bool_or(${labResults.critical})`),
        desc(sql`bool_or(${isFlagged})`),
        since,
        labResults.patientId,
      )
      .limit(given.limit)
      .offset(given.offset);
  }),
);

const selectNamed = prepared((db, { patientIds }: Given<{ patientIds: string[] }>) =>
  db
    .select({ id: patients.id, ...NAME, birthDate: patients.birthDate })
    .from(patients)
    .where(isAmong(patients.id, patientIds)),
);

export async function readQueue(
  db: Database,
  practiceId: string,
  query: ReviewQuery,
): Promise<Output<typeof contract.getReviewQueue>> {
  const request = { page: query.page, pageSize: query.limit };
  const rows = await selectPage(db, { practiceId, ...sliceOf(request) });
  // A page past the end has no row to carry the totals.
  const { total, ...results } = rows[0]?.all ?? (await countQueue(db, practiceId));

  const patientIds = rows.map(({ patientId }) => patientId);
  const named = await selectNamed(db, { patientIds });
  const flagged = await selectMostUrgent(db, { practiceId, patientIds });
  const data = rows.map(({ all: _all, ...row }) => {
    const patient = only(named.filter(({ id }) => id === row.patientId));
    return {
      ...row,
      name: fullName(patient),
      birthDate: patient.birthDate,
      since: row.since.toISOString(),
      flagged: flagged
        .filter((each) => each.row.patientId === row.patientId)
        .map((each) => ({ id: each.row.id, ...toShown(each.row) })),
    };
  });
  return { ...toPage(data, total, request), results };
}
