import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { earliestDraw } from '@core/care/awaited/due';
import type { TestStanding } from '@core/care/awaited/contract';
import { resultsOf } from '@core/care/awaited/test-names';
import { fullName } from '@core/people/name';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { labResults } from '@server/db/schema/labs';
import { orders } from '@server/db/schema/orders';
import { careLinks, patients } from '@server/db/schema/patients';
import { NAME } from '@server/modules/practice/panel/panel';
import { arrivedSince, canAnswer, linkOf, type Arrived } from './drawn';

export interface StandingOrder {
  row: typeof orders.$inferSelect;
  patientName: string;
  tests: (TestStanding & { markedBy: string | null; results: Arrived[] })[];
}

/** Newest first. Whether a test is done is worked out here and never stored, so it follows the results. */
export async function readStandingOrders(
  db: Database,
  viewer: string | null,
  where: SQL | undefined,
): Promise<StandingOrder[]> {
  const isDrawnLater = sql`coalesce(${labResults.collectedAt} >= date_trunc('minute', ${orders.createdAt}), true)`;
  const rows = await db
    .select({
      row: orders,
      patient: NAME,
      arrived: arrivedSince(db, viewer, orders.orderedOn, isDrawnLater),
    })
    .from(orders)
    .innerJoin(patients, eq(patients.id, orders.patientId))
    .leftJoin(careLinks, linkOf(orders))
    .where(and(isNull(orders.deletedAt), where))
    .orderBy(sql`${orders.createdAt} desc`, orders.id);
  return rows.map(({ row, patient, arrived }) => ({
    row,
    patientName: fullName(patient),
    tests: row.tests.map(({ name, countsFrom, marked }) => {
      const counted = arrived.filter(({ date }) => date >= countsFrom);
      const results = (marked ? null : resultsOf(name, counted)) ?? [];
      return {
        name,
        doneOn: marked?.on ?? results.at(-1)?.date ?? null,
        isMarked: marked !== null,
        markedBy: marked?.by ?? null,
        results,
      };
    }),
  }));
}

/** Leaves out the orders whose closing results, as `noteClosedOrders` found them, all still stand. */
export function mayBeOpen(db: Database, viewer: string | null): SQL | undefined {
  const noted = sql`array(select jsonb_object_keys(${orders.closedBy})::uuid)`;
  const standing = db
    .select({ all: sql`coalesce(jsonb_object_agg(${labResults.id}, ${labResults.version}), '{}')` })
    .from(labResults)
    .where(and(sql`${labResults.id} = any(${noted})`, canAnswer(viewer)));
  return and(isNull(orders.cancelledAt), sql`${orders.closedBy} is distinct from (${standing})`);
}

/** For a timer. Without it, each list of what is due would work out every order of every year. */
export async function noteClosedOrders(db: Database): Promise<void> {
  const practices = await db.selectDistinct({ practiceId: orders.practiceId }).from(orders);
  for (const { practiceId } of practices) {
    const where = and(eq(orders.practiceId, practiceId), mayBeOpen(db, practiceId));
    for (const { row, tests } of await readStandingOrders(db, practiceId, where)) {
      if (tests.some(({ doneOn }) => doneOn === null)) continue;
      const closedBy = Object.fromEntries(
        tests.flatMap(({ results }) => results.map(({ id, version }) => [id, version])),
      );
      await db
        .update(orders)
        .set({ closedBy })
        .where(and(eq(orders.id, row.id), eq(orders.version, row.version)));
    }
  }
}

/** From the tests, because putting the due date off does not move their first day. */
export function drawFromOf({ orderedOn, dueOn, tests }: StandingOrder['row']): CalendarDate | null {
  // A test that was already drawn that day counts from the next, which must not hold up an urgent repeat.
  if (earliestDraw(dueOn, orderedOn) === orderedOn) return null;
  const [first = orderedOn] = tests.map(({ countsFrom }) => countsFrom).toSorted();
  return first > orderedOn ? first : null;
}
